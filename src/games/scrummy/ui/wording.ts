import { sum } from '../../../engine/lists';
import type { Refusal } from '../../../engine/result';
import type { Explanation } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { aNumber, countOf } from '../../../ui/old-globals';
import { choiceOf, isolated, listOf } from '../../../ui/words';
import { apply } from '../rules/apply';
import { HAND_SIZE } from '../rules/cards';
import { cardsPlayed, type Play, type ScrummyEvent, type Stalemate } from '../rules/events';
import { type Meld, placeOfRoll } from '../rules/melds';
import type { Fix, Miss } from '../rules/near-miss';
import { HIGHEST_TARGET, type Options } from '../rules/options';
import { findTableMeld, highestScore, type State, targetReached, type Verdict } from '../rules/state';
import { claimName, patternName } from './pattern-words';

export function pointsText(points: number): string {
  return countOf(points, 'point');
}

export function pointsObjection(score: number, points: number): string | null {
  if (Math.abs(points) > HIGHEST_TARGET) return `At most ${HIGHEST_TARGET} at a time.`;
  if (points === 0) return 'That would change nothing.';
  return score + points < 0 ? 'A score cannot go below 0.' : null;
}

export function stakes({ forfeit, payer, target }: Options): string {
  if (!forfeit.trim()) return `To ${target} · fewest points win`;
  return `${payer === 'big-loser' ? 'Big Loser owes' : 'Losers owe'}: ${isolated(forfeit)}`;
}

export function summarise({ deck, target, strictness, die }: Options, digital: boolean): string {
  const parts = [`To ${target}`, deck.replace('-', ' '), `${strictness} judging`];
  return (die === 'real' && !digital ? [...parts, 'real die'] : parts).join(' · ');
}

export function rollLink(meld: Meld, roll: number): string {
  switch (placeOfRoll(meld, roll)) {
    case 'all':
      return `Every card is the ${roll} that was rolled.`;
    case 'first':
      return `It starts with the ${roll} that was rolled.`;
    case 'last':
      return `It ends with the ${roll} that was rolled.`;
    case 'before':
      return `It follows on from the ${roll} that was rolled.`;
    case 'after':
      return `It leads up to the ${roll} that was rolled.`;
    case null:
      return '';
  }
}

export function missText(miss: Miss, roll: number): string {
  switch (miss.reason) {
    case 'too-few':
      return 'A meld has at least 3 cards.';
    case 'no-pattern':
      return 'These make no pattern that the app can prove.';
    case 'set-of-zeros':
      return 'A set must equal the roll, and a 0 cannot be rolled.';
    case 'set-of-another':
      return `A set must equal the roll, which is ${roll}.`;
    case 'roll-in-middle':
      return `The ${roll} is in the middle. It must be at an end, or just beyond one.`;
    case 'roll-elsewhere':
      return `That is ${patternName(miss.meld.pattern)}, but only on a roll of ${choiceOf(miss.rolls.map(String))}.`;
  }
}

export function fixText({ meld, add, drop }: Fix): string {
  const [added, dropped] = [listOf(add.map(String)), listOf(drop.map(String))];
  const change = !dropped ? `Add ${added}` : !added ? `Leave out ${dropped}` : `Swap ${dropped} for ${added}`;
  return `${change}: ${meld.cards.join(' ')} is ${patternName(meld.pattern)}`;
}

export const STALEMATE_TEXT: Readonly<Record<Stalemate, string>> = {
  'no-stock': 'The deck ran out',
  'two-rebuilds': 'Two reshuffles with no card laid',
  'ten-laps': 'Ten laps with no draw or card laid',
};

function cardsText(cards: readonly number[]): string {
  const [only] = cards;
  return cards.length === 1 && only !== undefined ? aNumber(only) : cards.join(' ');
}

function playText(play: Play, state: State, name: Names): string {
  if (play.type === 'melded') return `${play.meld.cards.join(' ')} (${claimName(play.meld)}) on ${name(play.to)}`;
  return `${cardsText(play.cards)} off on ${name(findTableMeld(state, play.id)?.owner ?? play.to)}`;
}

/** What to do with the cards now that the judges have spoken. */
export function verdictText({ play, accepted }: Verdict, name: Names): string {
  const cards = cardsPlayed(play);
  return accepted
    ? `Accepted: ${name(play.to)} takes ${pointsText(sum(cards))}`
    : `Rejected: ${name(play.seat)} takes back ${cardsText(cards)}`;
}

export function describe(event: ScrummyEvent, before: State, name: Names): string | null {
  switch (event.type) {
    case 'joined':
      return `${name(event.seat)} joined on ${pointsText(highestScore(before))}, and gets ${HAND_SIZE} cards`;
    case 'rolled':
      return `${name(event.seat)} rolled ${aNumber(event.roll)}`;
    case 'melded':
    case 'laid-off':
      return `${name(event.seat)} laid ${playText(event, before, name)}`;
    case 'proposed':
      return `${name(event.play.seat)} asked to lay ${playText(event.play, before, name)}`;
    case 'ruled':
    case 'votes-revealed': {
      const verdict = apply(before, event).verdicts[before.verdicts.length];
      return verdict ? verdictText(verdict, name) : null;
    }
    case 'points-added':
      return event.points > 0
        ? `${name(event.seat)} got ${pointsText(event.points)}`
        : `${name(event.seat)} had ${pointsText(-event.points)} taken off`;
    case 'turn-ended':
      // The next player's roll, in the same step, says as much.
      return before.options.die === 'app' && !targetReached(before) ? null : `${name(event.seat)} ended the turn`;
    case 'stalled':
      return STALEMATE_TEXT[event.why];
    default:
      return null;
  }
}

const REFUSALS: Readonly<Record<string, readonly [section: string, text: string]>> = {
  'not-yourself': ['turn', 'Cards go in front of another player, never yourself.'],
  'too-few': ['melds', 'A meld has at least 3 cards.'],
  'no-cards': ['melds', 'Choose some cards first.'],
  'no-such-card': ['set-up', 'This deck has no such card.'],
  'no-such-roll': ['turn', 'The die has no such number.'],
  'no-pattern': ['patterns', 'These cards make no pattern that the app can prove. Invent one and ask the table.'],
  'set-of-zeros': ['melds', 'A set must equal the roll, and a 0 cannot be rolled.'],
  'set-of-another': ['melds', 'The cards of a set must equal the roll.'],
  'roll-in-middle': ['melds', 'The roll must be at an end of the meld or just beyond one, not in the middle.'],
  'roll-elsewhere': ['melds', 'A meld must begin or end with the roll, or stop just short of it.'],
  'needs-name': ['inventing', 'An invented pattern needs a name.'],
  'needs-vote': ['inventing', 'The judges have to accept this first.'],
  'no-judges': ['inventing', 'Nobody is left to judge it.'],
  'one-proposal': ['inventing', 'The judges hear one meld and one lay-off a turn.'],
  'judges-are-out': ['inventing', 'The judges have not decided yet.'],
  'does-not-fit': ['laying-off', 'A lay-off must carry the meld’s own pattern on, with no gap.'],
  'old-cards-moved': ['laying-off', 'The cards already in a meld stay in their order.'],
  'no-such-meld': ['laying-off', 'That meld is not on the table.'],
  'already-laid': ['turn', 'That meld is on the table already.'],
  'no-points': ['end', 'That would change nothing.'],
  'below-zero': ['end', 'A score cannot go below 0.'],
  'already-drawn': ['turn', 'You take one card a turn.'],
  'no-discards': ['turn', 'There is no discard to take.'],
  'draw-first': ['turn', 'Take a card first.'],
  'not-in-hand': ['turn', 'You can only play cards from your hand.'],
  'just-taken': ['turn', 'The card just taken from the discards cannot go straight back.'],
  'too-late-to-meld': ['turn', 'A turn has one meld, and it comes before any lay-off.'],
  'finish-the-turn': ['joining', 'Finish this turn first, and do it before the next card is taken.'],
  'dealers-job': ['turn', 'With a digital deck, the app does that itself.'],
};

export function explain({ reason, seat = 0, number = 0 }: Refusal, name: Names): Explanation | null {
  switch (reason) {
    case 'no-more-copies':
      return { section: 'laying-off', text: `That would put more ${number}s on the table than the deck holds.` };
    case 'roll-again':
      return { section: 'set-up', text: `With this deck, the die is rolled again above ${number}.` };
    case 'meld-closed':
      return { section: 'joining', text: `${name(seat)} has left, so their melds are closed.` };
    case 'not-their-turn':
      return { section: 'turn', text: `It is not ${name(seat)}’s turn.` };
  }
  const [section, text] = REFUSALS[reason] ?? [];
  return text ? { section, text } : null;
}
