import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPresent, type Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';
import { countOf } from '../../../../ui/old-globals';
import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/entries';
import { SMALLEST_MELD } from '../../rules/cards';
import { findMelds } from '../../rules/melds';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, type TableMeld } from '../../rules/state';
import { firstTelling } from '../first-telling';
import { useInventedNames } from '../invented-names';
import { Judges } from '../Judges';
import { PatternChoice } from '../meld/Judgement';
import { Players, type Target } from '../Players';
import { Turn } from '../Turn';
import { stakes } from '../wording';
import { cardsOfMove, movesWith, pointsOf } from './choice';
import { InsertDialog, InventDialog } from './dialogs';
import { deckFlights } from './flights';
import { Hand } from './Hand';
import { useHandHints } from './hand-hints';
import { Piles } from './Piles';
import { PlayingCard } from './PlayingCard';
import { promptFor } from './prompt';
import { Suggestions } from './Suggestions';

const useUntold = firstTelling();

interface DeckProps {
  readonly match: DeckMatch<Scrummy, ScrummyDeck>;
}

/** What the viewer has picked up but not played. It belongs to one moment of one viewer's turn. */
interface Picked {
  readonly moment: string;
  readonly raised: readonly Card[];
  readonly pattern?: string;
  readonly sheet?: 'invent' | TableMeld | undefined;
}

export function Deck({ match }: DeckProps): JSX.Element {
  const { proposal } = match.state;
  useInventedNames(match);
  useFlights(useUntold(match.lastStep), () => deckFlights(match));
  return proposal ? <Judges match={match} proposal={proposal} /> : <CardTable match={match} />;
}

/** Raise cards, and wherever they can go lights up: a player, a meld or the discards. */
function CardTable({ match }: DeckProps): JSX.Element {
  const { state, view, viewer } = match;
  const { table, options } = state;
  const moment = `${viewer} ${state.turns} ${view.hand}`;
  const [last, setPicked] = useState<Picked | null>(null);
  const picked: Picked = last?.moment === moment ? last : { moment, raised: [] };
  const { raised, sheet } = picked;

  const moves = match.offers.find(({ seat }) => seat === viewer)?.moves ?? [];
  const playing = moves.length > 0 && view.phase !== 'draw';
  const fitting = movesWith(moves, raised);
  const melds = findMelds(state.roll ?? 0, raised.map(numberOf)).filter(({ pattern }) =>
    fitting.some((move) => move.type === 'meld' && move.pattern === pattern),
  );
  const meld = melds.find(({ pattern }) => pattern === picked.pattern) ?? melds[0];
  const raise = (cards: readonly Card[]): void => setPicked({ moment, raised: cards });
  const open = (opened: Picked['sheet']): void => setPicked({ ...picked, sheet: opened });
  const play = (move: Move): void => {
    open(undefined);
    match.move({ seat: table.turn, move });
  };
  const find = (type: Move['type']): Move | undefined => moves.find((move) => move.type === type);

  const seatTarget = (seat: Seat): Target | null => {
    const move = fitting.find((each) => each.type === 'meld' && each.to === seat && each.pattern === meld?.pattern);
    const label = `Lay it in front of ${match.name(seat)}`;
    return move ? { lit: true, label, badge: `+${pointsOf(raised)}`, run: () => play(move) } : null;
  };
  const meldTarget = (laid: TableMeld): Target | null => {
    const label = `Lay off on ${match.name(laid.owner)}’s ${cardsIn(laid).join(' ')}`;
    const move = fitting.find((each) => each.type === 'lay-off' && each.id === laid.id);
    if (move) return { lit: true, label, run: () => play(move) };
    const isOpen = laid.meld.pattern === 'invented' && laid.owner !== viewer && isPresent(table, laid.owner);
    return isOpen && raised.length > 0 ? { label: `${label}, if the judges agree`, run: () => open(laid) } : null;
  };
  useEffect(() => {
    document.querySelector('.scrummy-players [data-lit]')?.scrollIntoView({ block: 'nearest' });
  }, [`${raised}`]);

  const [hinted] = useHandHints();
  const [title, note] =
    moves.length > 0 ? promptFor(match, raised, fitting, meld) : [`${match.name(table.turn)} is playing`, ''];
  const mayInvent = view.phase === 'meld' && raised.length >= SMALLEST_MELD;
  const proposing = { raised, play, onClose: () => open(undefined) };
  return (
    <MatchScreen
      subtitle={stakes(options)}
      actions={
        <>
          <Piles
            view={view}
            onStock={find('draw')}
            onDiscards={find('take') ?? fitting.find(({ type }) => type === 'discard')}
            play={play}
          >
            <div class="scrummy-prompt" role={moves.length > 0 ? 'status' : undefined}>
              <h3>{title}</h3>
              <p class="small quiet">{note}</p>
            </div>
          </Piles>
          {view.hand && (
            <>
              <Suggestions moves={moves} onRaise={raise}>
                {mayInvent && meld && melds.length > 1 ? (
                  <PatternChoice
                    melds={melds}
                    chosen={meld}
                    onPattern={(pattern) => setPicked({ ...picked, pattern })}
                  />
                ) : (
                  mayInvent &&
                  !meld && (
                    <div class="scrummy-chips">
                      <button type="button" onClick={() => open('invent')}>
                        Invent a pattern
                      </button>
                    </div>
                  )
                )}
              </Suggestions>
              <Hand
                cards={view.hand}
                fresh={view.fresh}
                raised={raised}
                lit={hinted ? moves.filter(({ type }) => type !== 'discard').flatMap(cardsOfMove) : []}
                onRaise={playing ? raise : undefined}
              />
            </>
          )}
        </>
      }
    >
      <Turn match={match} dieSize={76} />
      <Players
        match={match}
        wrapped
        hideFits={!hinted}
        note={(seat) => countOf(view.handSizes[seat] ?? 0, 'card')}
        faces={(laid) =>
          inOrder(view.laid[laid.id] ?? [], cardsIn(laid)).map((card) => <PlayingCard key={card} card={card} />)
        }
        seatTarget={seatTarget}
        meldTarget={meldTarget}
      />
      {state.melds.length === 0 && (
        <Hint id="scrummy:deck">Points are bad. Lay melds that fit the roll in front of the others.</Hint>
      )}
      {sheet === 'invent' && <InventDialog match={match} {...proposing} />}
      {typeof sheet === 'object' && <InsertDialog laid={sheet} {...proposing} />}
    </MatchScreen>
  );
}

/** The cards of a meld, in the order in which the referee has their numbers. */
function inOrder(cards: readonly Card[], numbers: readonly number[]): Card[] {
  const left = [...cards];
  return numbers.flatMap((number) =>
    left.splice(
      left.findIndex((card) => numberOf(card) === number),
      1,
    ),
  );
}
