import {
  ArrowLeftRight,
  ArrowUpToLine,
  Binoculars,
  Eye,
  Gift,
  Glasses,
  HandHelping,
  Layers2,
  type LucideIcon,
  MessageCircle,
  Pin,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { type Action, actionOf, type Setup } from '../../dealer/setup';
import type { CardView } from '../../dealer/view';
import './card.css';

const ICONS: Record<Action, LucideIcon> = {
  peek: Eye,
  look: Glasses,
  name: MessageCircle,
  high: ArrowUpToLine,
  odd: HandHelping,
  pair: Layers2,
  swap: ArrowLeftRight,
  scout: Binoculars,
  gift: Gift,
};

/** How the cards on the table answer to this phone just now. */
export interface Touch {
  readonly setup: Setup;
  /** Cards slid forward. */
  readonly raised: readonly number[];
  readonly pinned: number | null;
  /** What a tap on this card does, if anything. */
  tapOf(card: number): (() => void) | undefined;
}

interface CardProps {
  readonly card: CardView;
  /** Where it lies, for a screen reader: "Ada’s 2nd card". */
  readonly where: string;
  readonly touch: Touch;
}

const SIDE_WORDS = { up: '', down: 'face down', peeked: ', face down', noted: ', face down' };

export function Card({ card: { id, value, side }, where, touch }: CardProps): JSX.Element {
  const action = value === null ? null : actionOf(touch.setup, value);
  const Icon = action && ICONS[action];
  const onClick = touch.tapOf(id);
  const raised = touch.raised.includes(id);
  const label = `${where}: ${value ?? ''}${SIDE_WORDS[side]}`;
  // The button lies over the card, so that the card stays, and does not flip again, as it lights up and goes dark.
  return (
    <span class="scream-card" data-card={id} data-side={side} data-raised={raised} data-lit={onClick !== undefined}>
      <span
        key={side}
        class={side === 'down' || side === 'noted' ? 'scream-face card-back' : 'scream-face'}
        aria-hidden
      >
        {value !== null && <b>{value}</b>}
        {Icon && side !== 'noted' && <Icon />}
      </span>
      {id === touch.pinned && <Pin class="scream-pin" size={18} aria-hidden />}
      {onClick ? (
        <button class="scream-touch" type="button" aria-label={label} aria-pressed={raised} onClick={onClick} />
      ) : (
        <span class="scream-touch" role="img" aria-label={raised ? `${label}, slid forward` : label} />
      )}
    </span>
  );
}
