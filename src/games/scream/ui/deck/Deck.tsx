import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { MatchFrameContext, MatchScreen } from '../../../../game-kit/MatchScreen';
import { Hint } from '../../../../ui/Hint';
import type { Move } from '../../dealer/moves';
import type { Stage } from '../../dealer/stages';
import { ScreamOverlay } from '../ScreamOverlay';
import { subtitle } from '../wording';
import { Campsite } from './Campsite';
import type { CardInteraction } from './Card';
import { CardDialog } from './CardDialog';
import { useCardMotion } from './card-motion';
import { Dock } from './Dock';
import { type Match, type Mover, moverOf, ownSeatOf } from './mover';
import { Piles } from './Piles';
import { RecentMoves } from './RecentMoves';
import '../scream.css';
import './deck.css';

function raisedIn(stage: Stage): readonly number[] {
  if (stage.kind === 'choose') return stage.picked;
  if (stage.kind === 'challenge') return stage.claim.cards;
  return stage.kind === 'look' ? stage.cards : [];
}

/** The legal move that a tap on this card stands for. */
function moveFor({ view }: Match, { moves }: Mover, card: number): Move | undefined {
  return moves.find((move) => {
    if (move.type === 'draw') return card === view.deck.top[0]?.id;
    if (move.type === 'take') return card === view.discards.top[0]?.id;
    return (move.type === 'pick' || move.type === 'unpick') && move.card === card;
  });
}

export function useCardInteraction(
  match: Match,
  mover: Mover | null,
  explain?: (value: number) => void,
): CardInteraction {
  const { view } = match;
  const [lifted, setLifted] = useState<number | null>(null);
  const trades = mover?.moves.filter((move) => move.type === 'trade') ?? [];
  const tradesOf = (card: number | null): Move[] => trades.filter((move) => move.card === card || move.other === card);
  useEffect(() => setLifted(null), [mover?.seat, view.stage.kind]);
  const arrange = (card: number): void => {
    const trade = card === lifted ? undefined : tradesOf(lifted).find((move) => tradesOf(card).includes(move));
    setLifted(trade || card === lifted ? null : card);
    if (trade) mover?.play(trade);
  };
  return {
    explain,
    pinned: view.pinned,
    raised: lifted !== null && trades.length > 0 ? [lifted] : raisedIn(view.stage),
    tapOf(card) {
      if (tradesOf(card).length > 0) return () => arrange(card);
      const move = mover && moveFor(match, mover, card);
      return move ? () => mover.play(move) : undefined;
    },
  };
}

/** Whether this phone is choosing or looking at cards that may lie in any campsite. */
function reachesOtherCampsites(stage: Stage, mover: Mover | null): boolean {
  if (!mover) return false;
  return (
    stage.kind === 'look' || (stage.kind === 'choose' && ['peek', 'look', 'swap', 'scout'].includes(stage.purpose))
  );
}

/** The others in rows, going left; then the piles and what just happened; then the player's own cards. */
export function Deck({ match }: { readonly match: Match }): JSX.Element {
  const { view, lastStep } = match;
  const { campsites, stage } = view;
  const frame = useContext(MatchFrameContext);
  const mover = moverOf(match);
  const [explained, setExplained] = useState<number | null>(null);
  // The card may be a secret of whoever held the phone.
  useEffect(() => setExplained(null), [match.viewer]);
  const interaction = useCardInteraction(match, mover, setExplained);
  const cardTable = useCardMotion(view, lastStep?.id, lastStep?.seen.some(({ deed }) => deed.type === 'deal') ?? false);
  const ownSeat = ownSeatOf(match);
  const at = campsites.findIndex(({ seat }) => seat === ownSeat);
  const others = [...campsites.slice(at + 1), ...campsites.slice(0, Math.max(0, at))];
  const dock = { match, mover, interaction, own: campsites[at], cover: frame.cover };
  return (
    // The dock shows the cover, in the place of its buttons.
    <MatchFrameContext.Provider value={{ ...frame, cover: null }}>
      <MatchScreen subtitle={subtitle(match.state)} ownFooter>
        <div ref={cardTable} class="scream-deck scream-scaled">
          <div
            class="scream-others"
            data-others
            data-rows={others.length}
            data-picking={reachesOtherCampsites(stage, mover)}
            style={{ '--rows': others.length }}
          >
            {others.map((campsite) => (
              <Campsite key={campsite.seat} match={match} interaction={interaction} campsite={campsite} />
            ))}
          </div>
          <div class="scream-middle">
            {stage.kind !== 'showdown' && <Piles view={view} interaction={interaction} />}
            <RecentMoves match={match} />
            {stage.kind === 'arrange' && mover && (
              <Hint id="scream:deck">
                {view.setup.memory === 'shown'
                  ? t`Cards you have seen stay shown. House rules at set-up can switch that off.`
                  : t`The lowest total wins. You can tap any card that has an outline.`}
              </Hint>
            )}
          </div>
          <Dock {...dock} />
        </div>
        <ScreamOverlay match={match} />
        {explained !== null && <CardDialog value={explained} setup={view.setup} onClose={() => setExplained(null)} />}
      </MatchScreen>
    </MatchFrameContext.Provider>
  );
}
