import { t } from '@lingui/core/macro';
import { Pin } from 'lucide-preact';
import type { JSX } from 'preact';
import { dotted } from '../../../../ui/words';
import type { CardView } from '../../dealer/view';
import { CardFace } from '../art/CardFace';
import './card.css';

/** How the cards on the table are marked, and what a tap on one does on this phone. */
export interface CardInteraction {
  /** Cards that are picked, claimed or being looked at. */
  readonly raised: readonly number[];
  readonly pinned: number | null;
  /** What a tap on this card does, if anything. */
  tapOf(card: number): (() => void) | undefined;
  /** A touch on any other card whose value shows. */
  readonly explain?: ((value: number) => void) | undefined;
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
      <CardFace key={side} value={value} back={side === 'down' || side === 'noted'} />
      {id === interaction.pinned && <Pin class="scream-pin" size={18} aria-hidden />}
      {onClick ? (
        <button class="scream-tap-area" type="button" aria-label={label} aria-pressed={raised} onClick={onClick} />
      ) : (
        // biome-ignore lint/a11y/useKeyWithClickEvents: keyboards have the same explanations under “How to play”
        <span
          class="scream-tap-area"
          role="img"
          onClick={value === null ? undefined : () => interaction.explain?.(value)}
          aria-label={dotted(label, raised && t({ message: 'Picked', context: 'a card' }))}
        />
      )}
    </span>
  );
}
