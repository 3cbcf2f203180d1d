import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Show } from '../../../../game-kit/television/Show';
import { Campsite } from '../deck/Campsite';
import { Card } from '../deck/Card';
import { Controls } from '../deck/Controls';
import { useCardMotion } from '../deck/card-motion';
import { useCardInteraction } from '../deck/Deck';
import type { Match } from '../deck/mover';
import { Piles } from '../deck/Piles';
import { ScreamOverlay } from '../ScreamOverlay';
import './deck-television.css';

/** The piles and what is being asked, beside every campsite. Cards slide as they do on a phone. */
export function DeckTelevision({ match }: { readonly match: Match }): JSX.Element {
  const { view, lastStep, name } = match;
  const interaction = useCardInteraction(match, null);
  const cardTable = useCardMotion(view, lastStep?.id, lastStep?.seen.some(({ deed }) => deed.type === 'deal') ?? false);
  return (
    <>
      <Show>
        <div ref={cardTable} class="scream-show-table">
          <div class="scream-show-middle">
            <Controls match={match} mover={null} />
            <Piles view={view} interaction={interaction} />
            <div class="scream-show-held">
              {view.held.map(({ seat, card }) => (
                <Card
                  key={card.id}
                  card={card}
                  interaction={interaction}
                  where={t`In ${{ player: name(seat) }}’s hand`}
                />
              ))}
            </div>
          </div>
          <div class="scream-show-campsites" style={{ '--rows': view.campsites.length }}>
            {view.campsites.map((campsite) => (
              <Campsite key={campsite.seat} match={match} interaction={interaction} campsite={campsite} />
            ))}
          </div>
        </div>
      </Show>
      <ScreamOverlay match={match} />
    </>
  );
}
