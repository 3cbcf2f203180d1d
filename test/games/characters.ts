import { obviousAction } from '../../src/engine/bots';
import { CHARACTERS } from '../../src/engine/characters';
import { eventsOf } from '../../src/engine/dealer';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { playOut } from '../../src/engine/simulation';

/** The steps of seeded matches among these characters. */
export function matchesAmong(ruleSet, characters, matches) {
  const random = seededRandom(1);
  const levels = characters.map((id) => CHARACTERS[id].level);
  return range(matches).map((match) => playOut(ruleSet, levels, match % levels.length, random, characters));
}

export const eventsIn = (matches) => matches.flat().flatMap(({ entries }) => eventsOf(entries));

/** In Scream!: the first seat's turns, the claims that it had to answer, and how many of those need no asking. */
export function promptsOfFirstSeat(ruleSet, matches) {
  const own = matches.flat().filter(({ entries }) => entries[0].seen?.seat === 0);
  const doing = (...types) => own.filter(({ entries }) => types.includes(entries[0].seen.deed.type));
  const claims = doing('pass', 'challenge');
  const spared = claims.filter(({ before }) => obviousAction(ruleSet, before, 0));
  return { turns: doing('draw', 'take', 'scream').length, claims, spared };
}
