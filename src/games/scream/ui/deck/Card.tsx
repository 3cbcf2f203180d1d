import { t } from '@lingui/core/macro';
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
import { Digits } from '../../../../ui/flat/Digits';
import { dotted } from '../../../../ui/words';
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

/** How the cards on the table are marked, and what a tap on one does on this phone. */
export interface CardInteraction {
  readonly setup: Setup;
  /** Cards that are picked, claimed or being looked at. */
  readonly raised: readonly number[];
  readonly pinned: number | null;
  /** What a tap on this card does, if anything. */
  tapOf(card: number): (() => void) | undefined;
}

interface CardProps {
  readonly card: CardView;
  /** Where it lies, for a screen reader: "Ada’s 2nd card". */
  readonly where: string;
  readonly interaction: CardInteraction;
}

function cardLabel({ value, side }: CardView, where: string): string {
  if (value === null) return t`${where}: face down`;
  return side === 'up' ? t`${where}: ${value}` : t`${where}: ${value}, face down`;
}

export function Card({ card, where, interaction }: CardProps): JSX.Element {
  const { id, value, side } = card;
  const action = value === null ? null : actionOf(interaction.setup, value);
  const Icon = action && ICONS[action];
  const onClick = interaction.tapOf(id);
  const raised = interaction.raised.includes(id);
  const label = cardLabel(card, where);
  // The button is a separate element over the face, so the face is not remounted and flipped when it becomes tappable.
  return (
    <span
      class="scream-card"
      data-card={id}
      data-side={side}
      data-raised={raised}
      data-tappable={onClick !== undefined}
    >
      <span
        key={side}
        class={side === 'down' || side === 'noted' ? 'scream-face card-back' : 'scream-face'}
        aria-hidden
      >
        {value !== null && (
          <b>
            <Digits value={value} />
          </b>
        )}
        {Icon && side !== 'noted' && <Icon />}
      </span>
      {id === interaction.pinned && <Pin class="scream-pin" size={18} aria-hidden />}
      {onClick ? (
        <button class="scream-tap-area" type="button" aria-label={label} aria-pressed={raised} onClick={onClick} />
      ) : (
        <span
          class="scream-tap-area"
          role="img"
          aria-label={dotted(label, raised && t({ message: 'Picked', context: 'a card' }))}
        />
      )}
    </span>
  );
}
