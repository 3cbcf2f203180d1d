import { CircleHelp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../../ui/Button';
import { Hint } from '../../../../ui/Hint';
import { MatchScreen } from '../../../../ui/MatchScreen';
import { href } from '../../../../ui/navigation';
import { Sheet } from '../../../../ui/Sheet';
import type { Move } from '../../dealer/deeds';
import type { Step } from '../../dealer/steps';
import { Shriek } from '../Shriek';
import { subtitle, verdictText } from '../wording';
import { ActionTable } from './ActionTable';
import type { Touch } from './Card';
import { Controls } from './Controls';
import { Felt, type Match } from './Felt';
import { type Player, playerOf } from './Prompt';
import { narrate } from './wording';
import './deck.css';

const LINES_OF_STORY = 3;
const LETTERS_IN_A_LINE = 42;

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

function Story({ match: { view, name } }: { readonly match: Match }): JSX.Element {
  const [helping, setHelping] = useState(false);
  const lines = view.recent.flatMap((seen) => {
    const { seat, deed } = seen;
    if (deed.type === 'turn-up') return { text: verdictText({ seat, ...deed }, name), loud: true };
    const text = deed.type === 'scream' ? `${name(seat)} screamed!` : narrate(seen, name);
    return text === null ? [] : { text, loud: deed.type === 'scream' };
  });
  // The latest line is told whole, on two lines if it needs them.
  const wraps = (lines.at(-1)?.text.length ?? 0) > LETTERS_IN_A_LINE;
  const told = lines.slice(Number(wraps) - LINES_OF_STORY);
  return (
    <div class="scream-story">
      {view.step.kind === 'arrange' && (
        <Hint id="scream:deck">Make your cards add up to little. Tap whatever is lit.</Hint>
      )}
      <ol aria-label="What just happened">
        {told.map(({ text, loud }, index) => (
          <li key={index} class={wraps && index === told.length - 1 ? 'scream-two-lines' : 'one-line'} data-loud={loud}>
            {text}
          </li>
        ))}
      </ol>
      <IconButton Icon={CircleHelp} label="How to play" onClick={() => setHelping(true)} />
      {helping && (
        <Sheet
          title="How to play"
          onClose={() => setHelping(false)}
          actions={<Button href={href('rules', 'scream')}>All the rules</Button>}
        >
          <p>
            Keep the sum of your cards low. Exchange high cards for low ones, and equal cards all at once. With two
            cards or fewer, scream: if you are lowest you score 0, and if not, 10 extra.
          </p>
          <p>
            Your row is your campsite. You may bluff about its face-down cards, but anyone may challenge, and a caught
            bluffer gains a card.
          </p>
          <p>A card drawn from the deck can be played for its action:</p>
          <ActionTable setup={view.setup} />
        </Sheet>
      )}
    </div>
  );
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
