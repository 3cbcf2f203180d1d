import { plural, t } from '@lingui/core/macro';
import type { Seat } from '../../../engine/table';
import type { Names } from '../../../game-kit/match-props';
import { listOf } from '../../../ui/words';
import { SEATS } from '../rules/cards';
import type { Challenge, Consequence } from '../rules/challenge';
import type { AnyEvent } from '../rules/events';
import { lastTurns, type State, seatsInRound } from '../rules/state';

export function subtitle({ scored, options: { rounds } }: State): string {
  return t`Round ${{ round: Math.min(scored.length + 1, rounds) }} of ${rounds}`;
}

export function shortRoundName(round: number): string {
  return t({ message: `R${round}`, comment: 'Short for “Round 2”, over a narrow column' });
}

export function roundEndTitle({ scored }: State): string {
  return t`End of round ${{ round: scored.length + 1 }}`;
}

export function startsNextRoundText({ scored }: State): string {
  return t`Starts round ${{ round: scored.length + 2 }}`;
}

export function turnTitle({ table, round }: State, name: Names): string {
  const player = name(table.turn);
  return round.screamer === null ? t`${player}’s turn` : t`${player}’s last turn`;
}

export function screamedText(player: string): string {
  return t`${player} screamed!`;
}

/** Who still plays after a scream, or that nobody does. */
export function lastTurnsText(state: State, name: Names): string {
  const waiting = lastTurns(state).map(name);
  if (waiting.length === 0) return t`Turn all your cards face up.`;
  return state.table.lighter
    ? t`Everyone else gets one last turn.`
    : t`One last turn for ${{ players: listOf(waiting) }}.`;
}

/** What sets a seat apart in this round, if anything. */
export function seatStatus({ table, round }: State, seat: Seat): string | null {
  if (table.left.includes(seat)) return t({ message: 'Left', context: 'has left the match' });
  if (round.sittingOut.includes(seat)) return t`Plays next round`;
  return round.screamer === seat ? t`Screamed` : null;
}

export function dealsText(player: string): string {
  return t`${player} deals.`;
}

export function screamButtonLabel(): string {
  return t({ message: 'Scream!', context: 'button with which a player screams' });
}

export function exchangedText(player: string, cards: number): string {
  return plural(cards, { one: `${player} exchanged # card`, other: `${player} exchanged # cards` });
}

/** How to prepare the deck. After round 1, its size is mentioned only if a table with a fifth seat has changed. */
export function dealingAdvice(state: State): string {
  const { table, scored } = state;
  const players = seatsInRound(state).length;
  const wholeDeck = players >= SEATS.max;
  const last = scored.at(-1);
  if (!last) return wholeDeck ? t`Use the whole deck.` : t`Take one set of 1 to 13 out of the deck.`;
  const changed = table.left.length > 0 || last.campsites.length !== players;
  if (!changed || table.order.length < SEATS.max) return t`Gather the discards unseen, and shuffle.`;
  return wholeDeck
    ? t`Gather the discards unseen, and shuffle. Use the whole deck.`
    : t`Gather the discards unseen, and shuffle. One set of 1 to 13 stays out of the deck.`;
}

export function consequenceText({ seat, does }: Consequence, name: Names): string {
  const player = name(seat);
  switch (does) {
    case 'may-shed':
      return t`${player} may put one of their cards under the discards, without turning it over.`;
    case 'may-shed-another':
      return t`${player} may put a card that was not part of the claim under the discards.`;
    case 'draws-penalty':
      return t`${player} draws a card, looks at it and adds it face down at either end of their row.`;
    case 'takes-cards-back':
      return t`${player} takes the challenged cards back face up, and adds the new card at either end.`;
    case 'finishes-exchange':
      return t`${player} discards the challenged cards and puts the new card in the place of one.`;
    case 'loses-action':
      return t`${player} loses the action.`;
    case 'uses-action':
      return t`${player} carries out the action. The challenged cards stay face up.`;
  }
}

export function verdictText(challenge: Omit<Challenge, 'claim'>, name: Names): string {
  const challenger = name(challenge.challenger);
  const player = name(challenge.seat);
  return challenge.bluff
    ? t`${challenger} caught ${player} bluffing`
    : t`${challenger} challenged, but ${player} told the truth`;
}

/** Null where the app cannot tell whether the round has begun. */
function joinedText({ table, round }: State, seat: Seat, player: string): string | null {
  const back = table.left.includes(seat);
  if (round.phase !== 'dealing') {
    return back
      ? t`${player} is back, and is dealt in at the next round`
      : t`${player} joined, and is dealt in at the next round`;
  }
  if (table.lighter) return null;
  return back ? t`${player} is back, and is dealt in now` : t`${player} joined, and is dealt in now`;
}

export function describe(event: AnyEvent, before: State, name: Names): string | null {
  const round = before.scored.length + 1;
  switch (event.type) {
    case 'joined':
      return joinedText(before, event.seat, name(event.seat));
    case 'turn-handed':
      return before.round.phase === 'dealing' && event.seat === before.round.starter
        ? t`${{ player: name(event.seat) }} started round ${round}`
        : null;
    case 'turn-passed':
      return event.to === null ? t`Round ${round} ended` : t`The turn passed to ${{ player: name(event.to) }}`;
    case 'screamed':
      return screamedText(name(event.seat));
    case 'exchanged':
      return exchangedText(name(event.seat), event.cards.length);
    case 'challenged':
      return verdictText(event, name);
    case 'round-ended':
      return event.cause === 'deck' ? t`The deck ran out` : t`Round ${round} ended`;
    case 'campsite-counted':
      return t`${{ player: name(event.seat) }}’s cards add up to ${{ sum: event.sum }}`;
    case 'round-scored': {
      const scores = event.campsites.map(({ seat, score }) =>
        t({ message: `${{ player: name(seat) }} ${score}`, comment: 'One item in the list of a round’s scores' }),
      );
      return t`Round ${round}: ${{ scores: listOf(scores) }}`;
    }
    default:
      return null;
  }
}
