import { type MatchLog, positionOf, stepsOf } from '../engine/log';
import { present } from '../engine/table';
import type { LoadedGame } from '../game-kit/loaded-game';
import { nightOf } from '../records/night';
import { rank, ranksPeople } from '../records/ranking';
import type { MatchRecord, MatchVersion, ResultRecord } from '../records/schemas';
import type { Stamp } from '../records/stamp';

const STATUS = { ended: 'ended-early', abandoned: 'abandoned' } as const;
const LONGEST_PAUSE_MS = 6 * 3_600_000;

/** What is being played: the game's name, or the name typed on a plain sheet. */
export function playedAs({ game, ruleSet }: LoadedGame, options: unknown): { title: string; lowestWins: boolean } {
  return ruleSet.referee.playedAs?.(options) ?? { title: game.name, lowestWins: game.lowestWins };
}

/** The options as they stand, for those still at the table. */
export function currentOptions({ ruleSet }: LoadedGame, record: MatchRecord, log: MatchLog): unknown {
  return ruleSet.referee.currentOptions?.(positionOf(log).state) ?? record.options;
}

/** Null where the times are not those of one sitting: the match was put aside, or the phone's time was changed. */
function minutesPlayed(startedAt: number, log: MatchLog): number | null {
  let latest = startedAt;
  for (const { at } of stepsOf(log)) {
    if (Math.abs(at - latest) > LONGEST_PAUSE_MS) return null;
    latest = at;
  }
  return Math.max(0, Math.round((latest - startedAt) / 60_000));
}

export interface Summarised {
  readonly record: MatchRecord;
  readonly log: MatchLog;
  readonly draft: unknown;
  readonly stamp: Stamp;
  readonly now: number;
}

/** What is stored beside the log: a bookmark while the match is open, and its result once it is over. */
export function summarise(loaded: LoadedGame, match: Summarised): Pick<MatchVersion, 'bookmark' | 'result' | 'facts'> {
  const { record, log, draft, stamp, now } = match;
  const { referee } = loaded.ruleSet;
  const { state } = positionOf(log);
  const { title, lowestWins } = playedAs(loaded, currentOptions(loaded, record, log));
  const outcome = referee.outcome(state);
  if (!outcome) {
    const { turn } = referee.turnStatus(state);
    const progress = referee.progress(state);
    const bookmark = { id: record.id, at: now, title, progress, turn, present: present(state.table), draft, stamp };
    return { bookmark };
  }

  const { stopped, order } = state.table;
  const { places, forfeit, kind, teams, categories, beatTheGame = false } = outcome;
  const scores = referee.scores(state);
  const ranked = ranksPeople({ kind });
  const seats = order.map((_, seat) => ({
    score: scores[seat] ?? null,
    place: (ranked && places[seat]) || null,
    ...(teams && { team: teams[seat] }),
    ...(categories && { categoryScores: [...(categories.scores[seat] ?? [])] }),
  }));
  const finishes = rank({ seats, lowestWins, kind }, 'by-score');
  const result: ResultRecord = {
    id: record.id,
    game: record.game,
    title,
    lowestWins,
    ...(kind && { kind }),
    ...(categories && { categories: [...categories.names] }),
    night: nightOf(record.startedAt),
    at: record.startedAt,
    minutes: minutesPlayed(record.startedAt, log),
    status: stopped ? STATUS[stopped] : 'played',
    digital: record.deck !== null,
    seats: seats.map((scored, seat) => ({
      ...(record.sitters[seat] ?? { player: null }),
      ...scored,
      winner: stopped !== 'abandoned' && (beatTheGame || finishes[seat]?.winner === true),
    })),
    starter: record.starter,
    ...(forfeit &&
      stopped !== 'abandoned' && {
        forfeit: {
          text: forfeit.text,
          from: [...forfeit.from],
          to: [...forfeit.to],
          paid: false,
        },
      }),
    logLength: log.length,
    stamp,
  };
  return { result, facts: { id: record.id, game: record.game, facts: outcome.facts } };
}
