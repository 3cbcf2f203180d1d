import { t } from '@lingui/core/macro';
import { Check, Scale, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DealtDilemma } from '../../dealer/deck-setup';
import type { Reply } from '../../dealer/schemas';
import { dilemmaWords } from './dilemma-wording';
import { replyLabel } from './wording';
import './cards.css';

const MARKS = { yes: Check, no: X, depends: Scale };

/** Where the animation of a moving card starts or ends. */
export const STOCK = 'stock';
export const ON_TABLE = 'dilemma';

export function DilemmaCard({
  dilemma,
  large,
}: {
  readonly dilemma: DealtDilemma;
  readonly large?: boolean;
}): JSX.Element {
  const { topic, text } = dilemmaWords(dilemma);
  return (
    <span class={large ? 'dilemma dilemma-large' : 'dilemma'} data-place={large ? ON_TABLE : undefined}>
      <span class="dilemma-topic">{topic}</span> <span dir="auto">{text}</span>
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
