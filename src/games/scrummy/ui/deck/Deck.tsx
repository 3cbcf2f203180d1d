import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isPresent, type Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';

import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { SMALLEST_MELD } from '../../rules/cards';
import { findMelds } from '../../rules/melds';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, type TableMeld } from '../../rules/state';
import { useInventedNames } from '../invented-names';
import { Judges } from '../Judges';
import { PatternChoice } from '../meld/MeldFeedback';
import { useOncePerStep } from '../once-per-step';
import { Players, type TapAction } from '../Players';
import { Turn } from '../Turn';
import { matchSubtitle } from '../wording';
import { InsertDialog, InventDialog } from './dialogs';
import { deckFlights } from './flights';
import { Hand } from './Hand';
import { useHandHints } from './hand-hints';
import { Piles } from './Piles';
import { PlayingCard } from './PlayingCard';
import { promptFor } from './prompt';
import { cardsOfMove, movesWith, pointsOf } from './raised-cards';
import { Suggestions } from './Suggestions';

interface DeckProps {
  readonly match: DeckMatch<Scrummy, ScrummyDeck>;
}

/** What the viewer has chosen but not played. It is dropped when `key` changes: the viewer, the turn or the hand. */
interface Picked {
  readonly key: string;
  readonly raised: readonly Card[];
  readonly pattern?: string;
  readonly dialog?: 'invent' | TableMeld | undefined;
}

export function Deck({ match }: DeckProps): JSX.Element {
  const { proposal } = match.state;
  useInventedNames(match);
  useFlights(useOncePerStep('cards', match.lastStep), () => deckFlights(match));
  return proposal ? <Judges match={match} proposal={proposal} /> : <CardTable match={match} />;
}

/** Tapping cards raises them, and highlights wherever they can go: a player, a meld or the discards. */
function CardTable({ match }: DeckProps): JSX.Element {
  const { state, view, viewer } = match;
  const { table, options } = state;
  const key = `${viewer} ${state.turns} ${view.hand}`;
  const [last, setPicked] = useState<Picked | null>(null);
  const picked: Picked = last?.key === key ? last : { key, raised: [] };
  const { raised, dialog } = picked;

  const moves = match.offers.find(({ seat }) => seat === viewer)?.moves ?? [];
  const playing = moves.length > 0 && view.phase !== 'draw';
  const fitting = movesWith(moves, raised);
  const melds = findMelds(state.roll ?? 0, raised.map(numberOf)).filter(({ pattern }) =>
    fitting.some((move) => move.type === 'meld' && move.pattern === pattern),
  );
  const meld = melds.find(({ pattern }) => pattern === picked.pattern) ?? melds[0];
  const raise = (cards: readonly Card[]): void => setPicked({ key, raised: cards });
  const open = (opened: Picked['dialog']): void => setPicked({ ...picked, dialog: opened });
  const play = (move: Move): void => {
    open(undefined);
    match.move({ seat: table.turn, move });
  };
  const find = (type: Move['type']): Move | undefined => moves.find((move) => move.type === type);

  const seatAction = (seat: Seat): TapAction | null => {
    const move = fitting.find((each) => each.type === 'meld' && each.to === seat && each.pattern === meld?.pattern);
    const label = t`Lay it in front of ${{ player: match.name(seat) }}`;
    return move ? { lit: true, label, badge: `+${pointsOf(raised)}`, run: () => play(move) } : null;
  };
  const meldAction = (laid: TableMeld): TapAction | null => {
    const owner = match.name(laid.owner);
    const cards = cardsIn(laid).join(' ');
    const move = fitting.find((each) => each.type === 'lay-off' && each.id === laid.id);
    if (move) return { lit: true, label: t`Lay off on ${owner}’s ${cards}`, run: () => play(move) };
    const isOpen = laid.meld.pattern === 'invented' && laid.owner !== viewer && isPresent(table, laid.owner);
    return isOpen && raised.length > 0
      ? { label: t`Lay off on ${owner}’s ${cards}, if the judges agree`, run: () => open(laid) }
      : null;
  };
  useEffect(() => {
    document.querySelector('.scrummy-players [data-lit]')?.scrollIntoView({ block: 'nearest' });
  }, [`${raised}`]);

  const [hinted] = useHandHints();
  const [title, note] =
    moves.length > 0
      ? promptFor(match, raised, fitting, meld)
      : [t`${{ player: match.name(table.turn) }} is playing`, ''];
  const mayInvent = view.phase === 'meld' && raised.length >= SMALLEST_MELD;
  const proposing = { raised, play, onClose: () => open(undefined) };
  return (
    <MatchScreen
      subtitle={matchSubtitle(options)}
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
                        {t`Invent a pattern`}
                      </button>
                    </div>
                  )
                )}
              </Suggestions>
              <Hand
                cards={view.hand}
                newCard={view.newCard}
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
        note={(seat) => plural({ cards: view.handSizes[seat] ?? 0 }, { one: `# card`, other: `# cards` })}
        faces={(laid) =>
          inOrder(view.laid[laid.id] ?? [], cardsIn(laid)).map((card) => <PlayingCard key={card} card={card} />)
        }
        seatAction={seatAction}
        meldAction={meldAction}
      />
      {state.melds.length === 0 && (
        <Hint id="scrummy:deck">{t`Points are bad. Lay melds that fit the roll in front of the others.`}</Hint>
      )}
      {dialog === 'invent' && <InventDialog match={match} {...proposing} />}
      {typeof dialog === 'object' && <InsertDialog laid={dialog} {...proposing} />}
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
