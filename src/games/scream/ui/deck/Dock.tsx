import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { UndoArrows } from '../../../../game-kit/MatchScreen';
import type { View } from '../../dealer/view';
import { Campsite } from './Campsite';
import { Card, type CardInteraction } from './Card';
import { Controls } from './Controls';
import { HowToPlay } from './HowToPlay';
import type { Match, Mover } from './mover';
import './dock.css';

interface DockProps {
  readonly match: Match;
  readonly mover: Mover | null;
  readonly interaction: CardInteraction;
  readonly own: View['campsites'][number] | undefined;
  /** Who should take the phone, or the button that ends a look at one's cards. */
  readonly cover: ComponentChildren;
}

/** The panel at the bottom: the card in hand, what is asked, the player's own cards and the buttons. */
export function Dock({ match, mover, interaction, own, cover }: DockProps): JSX.Element {
  const { view, viewer, name } = match;
  return (
    <div class="scream-dock">
      <Controls key={viewer} match={match} mover={mover} />
      <div class="scream-held">
        {view.held.map(({ seat, card }) => (
          <Card key={card.id} card={card} interaction={interaction} where={t`In ${{ player: name(seat) }}’s hand`} />
        ))}
      </div>
      <div class="scream-own">
        {own && <Campsite key={own.seat} match={match} interaction={interaction} campsite={own} />}
      </div>
      {cover && <div class={mover ? 'scream-dock-row' : 'scream-dock-buttons'}>{cover}</div>}
      <HowToPlay setup={view.setup} />
      <div class="scream-dock-undo">
        <UndoArrows />
      </div>
    </div>
  );
}
