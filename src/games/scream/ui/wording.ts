import type { Refusal } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { countOf } from '../../../ui/old-globals';
import { listOf } from '../../../ui/words';
import { SEATS } from '../rules/cards';
import type { Challenge, Consequence } from '../rules/challenge';
import type { AnyEvent } from '../rules/events';
import { FAILED_SCREAM_PENALTY } from '../rules/scoring';
import { campers, type ScoredRound, type State } from '../rules/state';

export const FACE_UP_CARDS_DIFFER = 'Face-up cards can only be exchanged together if they have the same value.';

function caption({ scored, options }: State): string {
  return `round ${Math.min(scored.length + 1, options.rounds)} of ${options.rounds}`;
}

export function subtitle(state: State): string {
  return caption(state).replace('r', 'R');
}

export function turnTitle({ table, round }: State, name: Names): string {
  return `${name(table.turn)}’s ${round.screamer === null ? 'turn' : 'last turn'}`;
}

export function deckAdvice(players: number): string {
  return players < SEATS.max ? 'Take one set of 1 to 13 out of the deck.' : 'Use the whole deck.';
}

/** How to ready the deck. Its size comes up again only once a table with a fifth seat has changed. */
export function dealingAdvice(state: State): string {
  const { table, scored } = state;
  const players = campers(state).length;
  const last = scored.at(-1);
  if (!last) return deckAdvice(players);
  const shuffle = 'Gather the discards unseen, and shuffle.';
  const changed = table.left.length > 0 || last.campsites.length !== players;
  if (!changed || table.order.length < SEATS.max) return shuffle;
  return `${shuffle} ${players < SEATS.max ? 'One set of 1 to 13 stays out of the deck.' : deckAdvice(players)}`;
}

const CONSEQUENCES: Record<Consequence['does'], string> = {
  'may-shed': 'may shed a card: it goes under the discards, as it lies.',
  'may-shed-another': 'may shed a card that was not part of the claim, under the discards.',
  'draws-penalty': 'draws a card, looks at it and adds it face down at either end.',
  'keeps-slid-cards': 'takes the slid cards back face up, and adds the new card at either end.',
  'finishes-exchange': 'discards the slid cards and puts the new card in the place of one.',
  'loses-action': 'loses the action.',
  'uses-action': 'carries out the action. The challenged cards stay face up.',
};

export function consequenceText({ seat, does }: Consequence, name: Names): string {
  return `${name(seat)} ${CONSEQUENCES[does]}`;
}

export function verdictText({ seat, challenger, bluff }: Omit<Challenge, 'claim'>, name: Names): string {
  return bluff
    ? `${name(challenger)} caught ${name(seat)} bluffing`
    : `${name(challenger)} challenged, but ${name(seat)} told the truth`;
}

/** Why the screamer scores 0, or 10 more. Null for anyone else. */
export function screamNote(round: Pick<ScoredRound, 'screamer' | 'campsites'>, seat: Seat, name: Names): string | null {
  const own = round.campsites.find((campsite) => campsite.seat === seat);
  if (!own || seat !== round.screamer) return null;
  const lowest = round.campsites.reduce((low, campsite) => (campsite.sum < low.sum ? campsite : low), own);
  if (lowest !== own)
    return `Screamed, but ${name(lowest.seat)} is lower: ${own.sum}\u00a0+\u00a0${FAILED_SCREAM_PENALTY}`;
  const tied = round.campsites.some((campsite) => campsite !== own && campsite.sum === own.sum);
  return `Screamed, and ${own.sum} is ${tied ? 'tied for' : 'the'} lowest: scores 0`;
}

export function describe(event: AnyEvent, before: State, name: Names): string | null {
  switch (event.type) {
    case 'joined':
      return `${name(event.seat)} joined, and is dealt in ${before.round.phase === 'dealing' ? 'now' : 'at the next round'}`;
    case 'turn-passed':
      return event.to === null ? `Round ${before.scored.length + 1} ended` : `The turn passed to ${name(event.to)}`;
    case 'screamed':
      return `${name(event.seat)} screamed!`;
    case 'exchanged':
      return `${name(event.seat)} exchanged ${countOf(event.cards.length, 'card')}`;
    case 'challenged':
      return verdictText(event, name);
    case 'round-ended':
      return event.cause === 'deck' ? 'The deck ran out' : `Round ${before.scored.length + 1} ended`;
    case 'round-scored':
      return `Round ${before.scored.length + 1}: ${listOf(event.campsites.map(({ seat, score }) => `${name(seat)} ${score}`))}`;
    default:
      return null;
  }
}

export function explain({ reason, seat = 0, number = 1 }: Refusal, name: Names): Explanation | null {
  const explanations: Record<string, readonly [text: string, section?: string]> = {
    'already-screamed': [`${name(seat)} has already screamed, and a round has only one scream.`, 'scream'],
    'screamer-has-no-turn': [`${name(seat)} screamed, and so gets no more turns this round.`, 'scream'],
    'sitting-out': [`${name(seat)} joined during this round, and enters at the next.`, 'joining'],
    'face-up-cards-differ': [FACE_UP_CARDS_DIFFER, 'exchanging'],
    'own-claim': ['Nobody can challenge their own claim.', 'challenges'],
    'out-of-turn': [`It is ${name(seat)}’s turn.`, 'turn'],
    'round-over': ['The round is over. Score it, or undo its end.', 'scoring'],
    'campsite-missing': ['Every campsite must be counted before the round is scored.', 'scoring'],
    'wrong-sum': ['Those scores do not follow from the campsites.', 'scoring'],
    'no-such-card': ['Cards run from 1 to 13.', 'setting-up'],
    'nothing-to-exchange': ['A discard must be exchanged, and this campsite is empty.', 'turn'],
    'no-discards': ['There is no discard to take.', 'turn'],
    'discards-closed': ['Nobody has drawn for three turns each, so the next card must come from the deck.', 'scoring'],
    'scream-taken': ['Someone has already screamed this round.', 'scream'],
    'too-many-to-scream': ['You can scream only with two cards or fewer.', 'scream'],
    'must-exchange': ['A card from the discards must be exchanged. Its action cannot be used.', 'turn'],
    'no-action': ['This card has no action that can be used now.', 'actions'],
    'card-stays-put': ['The card named with a 7 stays where it is.', 'actions'],
    'out-of-reach': ['That card cannot be picked for this.', 'actions'],
    'cannot-name': ['Name a value other than 7 whose action can be used now.', 'actions'],
    'pick-more': [`Pick ${countOf(number, 'card')} first.`],
    'not-now': ['That cannot be done at this point of the turn.', 'turn'],
    'mid-turn': ['Finish this turn first.', 'joining'],
    'dealer-does-that': ['With a digital deck, the app does that itself.'],
  };
  const [text, section] = explanations[reason] ?? [];
  return text === undefined ? null : { text, section };
}
