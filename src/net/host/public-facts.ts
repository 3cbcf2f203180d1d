import { CHARACTERS } from '../../engine/characters';
import type { Table } from '../../engine/table';
import { lastChangeOf, undoneStepOf } from '../../game-kit/step-wording';
import type { RunningMatch } from '../../match/running-match';
import type { View } from '../protocol/view';
import { sentResultOf } from './results';

/** The parts of a view that are the same for every phone. */
export type PublicFacts = Pick<View, 'title' | 'lineup' | 'state' | 'lastStep' | 'lastChange' | 'ending'>;

/** Built from named fields, so that nothing which is added to a match reaches guests by itself. */
export function publicFactsOf(match: RunningMatch, nameOf: (player: string) => string | undefined): PublicFacts {
  const { sitters } = match.record.value;
  const { state } = match.position.value;
  const lastStep = match.lastStep.value;
  const lineup = sitters.map(({ player, bot, character }, seat) => ({
    name: player === null ? bot && character && CHARACTERS[character].name : nameOf(player),
    colour: match.seating.value.person(seat).colour,
    bot,
  }));
  return {
    title: match.title.value,
    lineup,
    state: { ...state, table: copyOf(state.table) },
    lastStep: lastStep && {
      id: lastStep.id,
      events: lastStep.events.map((event) => ({ ...event })),
      seen: [...lastStep.seen],
    },
    lastChange: lastChangeFor(match),
    ending: endingOf(match, lineup),
  };
}

function copyOf({ order, left, turn, stopped, lighter }: Table): View['state']['table'] {
  return { order: [...order], left: [...left], turn, stopped, lighter };
}

/** A referee shares what a step leaves unchanged, so most fields of the earlier state need not be sent twice. */
function lastChangeFor({ loaded, log, lines, position }: RunningMatch): View['lastChange'] {
  const change = undoneStepOf(log.value, lines) ?? lastChangeOf(loaded, log.value);
  if (!change) return null;
  const present = new Map(Object.entries(position.value.state));
  const differing = Object.entries(change.before).filter(([field, value]) => value !== present.get(field));
  return {
    kind: change.kind,
    before: Object.fromEntries(differing),
    entries: change.entries.map(({ event, seen }) => ({ event: event && { ...event }, seen })),
  };
}

function endingOf({ result, position, loaded }: RunningMatch, lineup: View['lineup']): View['ending'] {
  if (!result.value) return null;
  const names = lineup.map(({ name }) => name);
  return {
    result: sentResultOf(result.value, names),
    facts: loaded.ruleSet.referee.outcome(position.value.state)?.facts ?? null,
  };
}
