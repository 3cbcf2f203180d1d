import { computed } from '@preact/signals';
import { present, type Seat } from '../../engine/table';
import { describeLastChange } from '../../game-kit/step-wording';
import type { RunningMatch } from '../../match/running-match';
import { playedAs } from '../../match/summary';
import { unsavedMatches } from '../../storage/matches';
import { flush } from '../../storage/writer';
import type { Place, View } from '../protocol/messages';
import type { HostedMatch } from './hosted-match';

export function hostedMatchOf(match: RunningMatch): HostedMatch {
  const { id, game, options } = match.record.peek();
  const publicly = computed(() => {
    const { people, name } = match.seating.value;
    const lastStep = match.lastStep.value;
    return {
      title: playedAs(match.loaded, options).title,
      people: [...people],
      lastStep: lastStep && {
        id: lastStep.id,
        events: lastStep.events.map((event) => ({ ...event })),
        seen: [...lastStep.seen],
      },
      latest: describeLastChange(match.loaded, match.log.value, name) || null,
      ending: endingOf(match),
    };
  });
  return {
    id,
    game,
    ruleSet: match.loaded.ruleSet,
    log: () => match.log.value,
    publicly: () => publicly.value,
    hasPlayed: (moveId) => match.lines.some((line) => line.kind === 'step' && line.moveId === moveId),
    play: (action, moveId) => match.act(action, { moveId }),
    saved: () => flush().then(() => !unsavedMatches.peek().has(id)),
  };
}

/** The result with names for this phone's player ids, and without the note that its owner wrote. */
function endingOf({ result, seating, position, loaded }: RunningMatch): View['ending'] {
  if (!result.value) return null;
  const seats = result.value.seats.map((sitter, seat) => ({
    ...sitter,
    player: null,
    name: sitter.player === null ? undefined : seating.value.person(seat).name,
  }));
  const facts = loaded.ruleSet.referee.outcome(position.value.state)?.facts ?? null;
  return { result: { ...result.value, seats, note: undefined }, facts };
}

/** A named player's seat in the next match. An unnamed one keeps their chair, if that is still unnamed. */
export function seatInNext(before: RunningMatch, next: RunningMatch, seat: Seat): Place {
  const player = before.record.peek().sitters[seat]?.player ?? null;
  const chair = present(before.position.peek().state.table).indexOf(seat);
  const found = next.record
    .peek()
    .sitters.findIndex((sitter, at) => sitter.player === player && (player !== null || at === chair));
  return found < 0 ? 'watcher' : found;
}
