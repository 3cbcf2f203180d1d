import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isPresent, type Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { DeckMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { useFlights } from '../../../../ui/flights';
import { Hint } from '../../../../ui/Hint';
import type { ScrummyDeck } from '../../dealer/contract';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { SMALLEST_MELD } from '../../rules/cards';
import { cardsPlayed } from '../../rules/events';
import { findMelds } from '../../rules/melds';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, type TableMeld } from '../../rules/state';
import { useInventedNames } from '../invented-names';
import { Judges } from '../judges/Judges';
import { PatternChoice } from '../meld/MeldFeedback';
import { useOncePerStep } from '../once-per-step';
import type { LayOffOffer, TapAction } from '../players/actions';
import { Players } from '../players/Players';
import { Notice } from '../Turn';
import { matchSubtitle } from '../wording';
import { InsertDialog, InventDialog } from './dialogs';
import { FindButton } from './FindButton';
import { deckFlights } from './flights';
import { Hand } from './Hand';
import { Piles } from './Piles';
import { usePointingOut } from './pointing-out';
import { type Prompt, promptFor } from './prompt';
import { cardsOfMove, movesWith, pointsOf, smallestLayOffs } from './raised-cards';
import { Tray } from './Tray';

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
  const [pointingOut] = usePointingOut();
  const onlyDiscards = pointingOut && moves.every(({ type }) => type === 'discard');
  // A lay-off ends the chance to meld, so one is offered at a tap only when there is no meld to lose.
  const offered = pointingOut && raised.length === 0 && !find('meld') ? moves : [];
  const offers = ({ id }: TableMeld): LayOffOffer[] =>
    smallestLayOffs(offered, id).map((move) => ({ cards: move.cards.map(numberOf), run: () => play(move) }));
  const prompt: Prompt =
    moves.length > 0
      ? promptFor(match, raised, fitting, meld, onlyDiscards)
      : [t`${{ player: match.name(table.turn) }} is playing`, ''];

  const hand = view.hand && (
    <Hand
      cards={view.hand}
      newCard={view.newCard}
      raised={raised}
      lit={pointingOut ? moves.filter(({ type }) => type !== 'discard').flatMap(cardsOfMove) : []}
      onRaise={playing ? raise : undefined}
    />
  );
  const buttons =
    meld && melds.length > 1 ? (
      <PatternChoice melds={melds} chosen={meld} onPattern={(pattern) => setPicked({ ...picked, pattern })} />
    ) : raised.length > 1 ? (
      <>
        <Button onClick={() => raise([])}>{t`Put them back`}</Button>
        {view.phase === 'meld' && raised.length >= SMALLEST_MELD && !meld && (
          <Button onClick={() => open('invent')}>{t`Invent a pattern`}</Button>
        )}
      </>
    ) : (
      <Piles
        view={view}
        onStock={find('draw')}
        onDiscards={find('take') ?? fitting.find(({ type }) => type === 'discard')}
        play={play}
      />
    );
  const proposing = { raised, play, onClose: () => open(undefined) };
  return (
    <MatchScreen
      subtitle={matchSubtitle(options)}
      ownFooter
      actions={
        <Tray
          match={match}
          prompt={prompt}
          announced={moves.length > 0}
          hand={hand}
          findButton={<FindButton moves={moves} raised={raised} onRaise={raise} />}
        >
          {buttons}
        </Tray>
      }
    >
      <Players
        match={match}
        hideFits={!pointingOut}
        note={(seat) => plural({ cards: view.handSizes[seat] ?? 0 }, { one: `# card`, other: `# cards` })}
        seatAction={seatAction}
        meldAction={meldAction}
        offers={offers}
        offersInRows
      />
      <Notice match={match}>
        <LastPlay match={match} />
        {state.plays.length === 0 && hand && (
          <Hint id="scrummy:deck">{t`Points are bad. Lay melds in front of the others.`}</Hint>
        )}
      </Notice>
      {dialog === 'invent' && <InventDialog match={match} {...proposing} />}
      {typeof dialog === 'object' && <InsertDialog laid={dialog} {...proposing} />}
    </MatchScreen>
  );
}

/** Draws and discards follow a meld at once, so the latest step alone would not tell of it. */
function LastPlay({ match: { state, name } }: DeckProps): JSX.Element | null {
  const play = state.plays.at(-1);
  if (!play) return null;
  const [cards, player, receiver] = [cardsPlayed(play).join(' '), name(play.seat), name(play.to)];
  return <p class="scrummy-last-play one-line">{t`Last laid: ${cards}, by ${player} on ${receiver}`}</p>;
}
