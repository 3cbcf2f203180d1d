import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Move } from '../../dealer/deeds';
import type { Step } from '../../dealer/steps';
import { Shriek } from '../Shriek';
import { subtitle } from '../wording';
import type { Touch } from './Card';
import { Controls } from './Controls';
import { Felt, type Match } from './Felt';
import { type Player, playerOf } from './Prompt';
import { Story } from './Story';
import './deck.css';

function raisedIn(step: Step): readonly number[] {
  if (step.kind === 'choose') return step.picked;
  if (step.kind === 'challenge') return step.claim.cards;
  return step.kind === 'look' ? step.cards : [];
}

/** The legal move that a tap on this card stands for. */
function moveFor({ view }: Match, { moves }: Player, card: number): Move | undefined {
  return moves.find((move) => {
    if (move.type === 'draw') return card === view.deck.top[0]?.id;
    if (move.type === 'take') return card === view.discards.top[0]?.id;
    return (move.type === 'pick' || move.type === 'unpick') && move.card === card;
  });
}

function useTouch(match: Match, player: Player | null): Touch {
  const { view } = match;
  const [lifted, setLifted] = useState<number | null>(null);
  const trades = player?.moves.filter((move) => move.type === 'trade') ?? [];
  const tradesOf = (card: number | null): Move[] => trades.filter((move) => move.card === card || move.other === card);
  useEffect(() => setLifted(null), [player?.seat, view.step.kind]);
  const arrange = (card: number): void => {
    const trade = card === lifted ? undefined : tradesOf(lifted).find((move) => tradesOf(card).includes(move));
    setLifted(trade || card === lifted ? null : card);
    if (trade) player?.play(trade);
  };
  return {
    setup: view.setup,
    pinned: view.pinned,
    raised: lifted !== null && trades.length > 0 ? [lifted] : raisedIn(view.step),
    tapOf(card) {
      if (tradesOf(card).length > 0) return () => arrange(card);
      const move = player && moveFor(match, player, card);
      return move ? () => player.play(move) : undefined;
    },
  };
}

export function Deck({ match }: { readonly match: Match }): JSX.Element {
  const player = playerOf(match);
  const touch = useTouch(match, player);
  const top = useRef<HTMLDivElement>(null);
  // On a crowded table, bring what can be tapped into view.
  useEffect(() => {
    const wanted = top.current?.querySelector('[data-raised="true"], [data-side="peeked"], [data-lit="true"]');
    if (player) wanted?.scrollIntoView({ block: 'nearest' });
  }, [player?.seat, match.view.step.kind]);
  return (
    <MatchScreen
      subtitle={subtitle(match.state)}
      actions={<Controls key={match.viewer} match={match} player={player} />}
    >
      <div ref={top} class="scream-deck">
        <Story match={match} />
        <Felt match={match} touch={touch} />
      </div>
      <Shriek match={match} />
    </MatchScreen>
  );
}
