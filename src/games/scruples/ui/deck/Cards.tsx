import { Check, Scale, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Dilemma } from '../../dealer/box';
import type { Reply } from '../../dealer/entries';
import { REPLY_WORDS } from './wording';
import './cards.css';

const MARKS = { yes: Check, no: X, depends: Scale };

export const STOCK = 'stock';
export const ON_TABLE = 'dilemma';

export function DilemmaCard({ dilemma, large }: { readonly dilemma: Dilemma; readonly large?: boolean }): JSX.Element {
  return (
    <span class={large ? 'dilemma dilemma-large' : 'dilemma'} data-place={large ? ON_TABLE : undefined}>
      <span class="dilemma-topic">{dilemma.topic ?? 'Your own'}</span> <span dir="auto">{dilemma.text}</span>
    </span>
  );
}

/** Face down without a reply. */
export function ReplyCard({ reply, flip }: { readonly reply?: Reply; readonly flip?: boolean }): JSX.Element {
  if (!reply) return <span class="reply-card card-back" />;
  const Mark = MARKS[reply];
  return (
    <span class={flip ? 'reply-card reply-flip' : 'reply-card'} data-reply={reply}>
      <Mark strokeWidth={2.5} aria-hidden />
      <span class="display">{REPLY_WORDS[reply]}</span>
    </span>
  );
}

export function Stock({ count }: { readonly count: number }): JSX.Element {
  return (
    <span class="dilemma-stock card-back" data-place={STOCK} role="img" aria-label={`Dilemmas left to draw: ${count}`}>
      <b class="display">{count}</b>
    </span>
  );
}
