import { t } from '@lingui/core/macro';
import { Check, Scale, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DealtDilemma } from '../../dealer/deck-setup';
import type { Reply } from '../../dealer/schemas';
import { FittedText } from '../FittedText';
import { dilemmaWords } from './dilemma-wording';
import { replyLabel } from './wording';
import './cards.css';

const MARKS = { yes: Check, no: X, depends: Scale };

/** Where the animation of a moving card starts or ends. */
export const STOCK = 'stock';
export const ON_TABLE = 'dilemma';

interface DilemmaCardProps {
  readonly dilemma: DealtDilemma;
  /**
   * `whole` is as tall as its text. The others fill the room that they are given: on the `table` with all of their
   * text, and in a `hand` with as much as fits.
   */
  readonly kind: 'whole' | 'table' | 'hand';
  /** Follows the text, such as the answer that it got. */
  readonly addition?: string | undefined;
}

export function DilemmaCard({ dilemma, kind, addition }: DilemmaCardProps): JSX.Element {
  const { topic, text } = dilemmaWords(dilemma);
  return (
    <span class={`dilemma dilemma-for-${kind}`} data-place={kind === 'table' ? ON_TABLE : undefined}>
      <span class="dilemma-topic one-line">{topic}</span>{' '}
      {kind === 'whole' ? <span dir="auto">{text}</span> : <FittedText text={text} cut={kind === 'hand'} />}
      {addition && (
        <strong class="dilemma-addition" dir="auto">
          {' '}
          {addition}
        </strong>
      )}
    </span>
  );
}

/** Shown face down when `reply` is not given. */
export function ReplyCard({ reply, flip }: { readonly reply?: Reply; readonly flip?: boolean }): JSX.Element {
  if (!reply) return <span class="reply-card card-back" />;
  const label = replyLabel(reply);
  const Mark = MARKS[reply];
  return (
    <span
      class={flip ? 'reply-card reply-flip' : 'reply-card'}
      data-reply={reply}
      style={{ '--letters': label.length }}
    >
      <Mark strokeWidth={2.5} aria-hidden />
      <span class="display">{label}</span>
    </span>
  );
}

export function Stock({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="dilemma-stock card-back" data-place={STOCK} role="img" aria-label={t`Dilemmas left to draw: ${count}`}>
      <b class="display">{count}</b>
    </span>
  );
}
