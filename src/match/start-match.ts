import * as v from 'valibot';
import { openLog } from '../engine/log';
import { randomId, secureRandom } from '../engine/random';
import { ok, type Problem, type Result } from '../engine/result';
import { present, type Seat } from '../engine/table';
import type { LoadedGame } from '../game-kit/loaded-game';
import { askToPersist } from '../platform/install';
import { FORMAT_VERSION, type MatchRecord, type Sitter } from '../records/schemas';
import { lastChoices, orDefaults } from './last-time';
import { fitLineup } from './lineup';
import type { LiveMatches } from './live-matches';
import type { RunningMatch } from './running-match';

export interface MatchSetup {
  readonly sitters: readonly Sitter[];
  /** Null to draw one. */
  readonly starter: Seat | null;
  readonly options: unknown;
  /** Whether to play in the game's lighter way, if it has one. */
  readonly lighter?: boolean;
}

/** Starts a match and gives its id. It plays at once, whether or not it can be saved. */
export async function startMatch(
  matches: LiveMatches,
  loaded: LoadedGame,
  plan: MatchSetup,
): Promise<Result<string, Problem>> {
  const { game, ruleSet, deck } = loaded;
  const { store } = matches;
  const seats = plan.sitters.length;
  const options = v.parse(ruleSet.referee.options, plan.options);
  const setup = deck
    ? await deck.prepare(orDefaults(deck.choices, store.memos.get(lastChoices(game.id)).deck), options, seats, store)
    : ok(null);
  if (!setup.ok) return setup;

  const record: MatchRecord = {
    id: randomId(),
    format: FORMAT_VERSION,
    game: game.id,
    startedAt: Date.now(),
    starter: plan.starter ?? secureRandom(seats),
    seats,
    sitters: [...plan.sitters],
    options,
    deck: setup.value,
  };
  const fresh = { loaded, record, lines: [], log: openLog(ruleSet, record), stored: { id: record.id } };
  const match = matches.adopt(fresh);
  if (ruleSet.dealer) match.act({ kind: 'deal' }, { automatic: true });
  else if (plan.lighter && loaded.screens.lighterWay)
    match.act({ kind: 'tap', events: [{ type: 'way-changed', lighter: true }] }, { automatic: true });
  else match.store();
  askToPersist();
  return ok(record.id);
}

/** The same game, played the same way, for those still at the table, as they sit, with a newly drawn starter. */
export function rematch(matches: LiveMatches, match: RunningMatch): Promise<Result<string, Problem>> {
  const { sitters } = match.record.peek();
  const options = match.options.peek();
  const { table } = match.position.peek().state;
  const stayed = present(table).flatMap((seat) => sitters[seat] ?? []);
  const group = fitLineup(stayed, { min: match.loaded.game.seats.min, max: sitters.length }, true);
  return startMatch(matches, match.loaded, { sitters: group, starter: null, options, lighter: table.lighter });
}
