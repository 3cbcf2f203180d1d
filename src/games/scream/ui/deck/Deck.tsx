import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Move } from '../../dealer/moves';
import type { Stage } from '../../dealer/stages';
import { ScreamOverlay } from '../ScreamOverlay';
import { subtitle } from '../wording';
import type { CardInteraction } from './Card';
import { CardTable, type Match } from './CardTable';
import { Controls } from './Controls';
import { type Mover, moverOf } from './Prompt';
import { RecentMoves } from './RecentMoves';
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

function useCardInteraction(match: Match, mover: Mover | null): CardInteraction {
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
    setup: view.setup,
    pinned: view.pinned,
    raised: lifted !== null && trades.length > 0 ? [lifted] : raisedIn(view.stage),
    tapOf(card) {
      if (tradesOf(card).length > 0) return () => arrange(card);
      const move = mover && moveFor(match, mover, card);
      return move ? () => mover.play(move) : undefined;
    },
  };
}

export function Deck({ match }: { readonly match: Match }): JSX.Element {
  const mover = moverOf(match);
  const interaction = useCardInteraction(match, mover);
  const top = useRef<HTMLDivElement>(null);
  // On a crowded table, bring what can be tapped into view.
  useEffect(() => {
    const wanted = top.current?.querySelector('[data-raised="true"], [data-side="peeked"], [data-tappable="true"]');
    if (mover) wanted?.scrollIntoView({ block: 'nearest' });
  }, [mover?.seat, match.view.stage.kind]);
  return (
    <MatchScreen subtitle={subtitle(match.state)} actions={<Controls key={match.viewer} match={match} mover={mover} />}>
      <div ref={top} class="scream-deck">
        <RecentMoves match={match} />
        <CardTable match={match} interaction={interaction} />
      </div>
      <ScreamOverlay match={match} />
    </MatchScreen>
  );
}
