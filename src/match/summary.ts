import { range } from '../engine/lists';
import { type MatchLog, positionOf } from '../engine/log';
import { present } from '../engine/table';
import type { LoadedGame } from '../game-kit/loaded-game';
import { nightOf } from '../records/night';
import type { MatchRecord, ResultRecord } from '../records/schemas';
import type { StoredMatch } from '../storage/matches';

const STATUS = { ended: 'ended-early', abandoned: 'abandoned' } as const;

/** What is being played: the game's name, or the name typed on a plain sheet. */
export function playedAs({ game, ruleSet }: LoadedGame, options: unknown): { title: string; lowestWins: boolean } {
  return ruleSet.referee.playedAs?.(options) ?? { title: game.name, lowestWins: game.lowestWins };
}

export interface Summarised {
  readonly record: MatchRecord;
  readonly log: MatchLog;
  readonly draft: unknown;
  /** The result as it last stood. What people changed on it in History outlasts a correction. */
  readonly earlier: ResultRecord | null;
  readonly now: number;
}

/** What is stored beside the log: a bookmark while the match is open, and its result once it is over. */
export function summarise(loaded: LoadedGame, match: Summarised): Pick<StoredMatch, 'bookmark' | 'result' | 'facts'> {
  const { record, log, draft, earlier, now } = match;
  const { referee } = loaded.ruleSet;
  const { state } = positionOf(log);
  const { title, lowestWins } = playedAs(loaded, record.options);
  const outcome = referee.outcome(state);
  if (!outcome) {
    const { turn } = referee.turnStatus(state);
    const progress = referee.progress(state);
    const bookmark = { id: record.id, at: now, title, progress, turn, present: present(state.table), draft };
    return { bookmark, result: null, facts: null };
  }

  const { stopped, order } = state.table;
  const { places, forfeit } = outcome;
  const scores = referee.scores(state);
  const result: ResultRecord = {
    id: record.id,
    game: record.game,
    title,
    lowestWins,
    night: earlier?.night ?? nightOf(record.startedAt),
    at: earlier?.at ?? record.startedAt,
    minutes: Math.max(0, Math.round(((log.current.last?.at ?? now) - record.startedAt) / 60_000)),
    status: earlier?.status === 'ignored' ? 'ignored' : stopped ? STATUS[stopped] : 'played',
    digital: record.deck !== null,
    seats: range(order.length).map((seat) => ({
      ...(record.sitters[seat] ?? { player: null }),
      score: scores[seat] ?? null,
      place: places[seat] ?? null,
      winner: stopped !== 'abandoned' && places[seat] === 1,
    })),
    starter: record.starter,
    ...(forfeit &&
      stopped !== 'abandoned' && {
        forfeit: {
          text: forfeit.text,
          from: [...forfeit.from],
          to: [...forfeit.to],
          paid: earlier?.forfeit?.paid ?? false,
        },
      }),
    ...(earlier?.note && { note: earlier.note }),
  };
  return { bookmark: null, result, facts: outcome.facts };
}
