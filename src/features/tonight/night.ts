import type { ResultRecord } from '../../records/schemas';
import { type BestScore, comparableMatches, scoreBests } from '../../records/statistics/bests';
import { type CountedMatch, isOwed } from '../../records/statistics/counted-match';
import { countedMatches, EVERYTHING, gameKey } from '../../records/statistics/filter';
import { streaksOf } from '../../records/statistics/streaks';
import { type WinTotal, winTotalsOf } from '../../records/statistics/win-totals';

/** One night, seen against those before it. */
export interface NightSoFar {
  readonly results: readonly ResultRecord[];
  readonly counted: readonly CountedMatch[];
  readonly winTotals: readonly WinTotal[];
  /** By player: wins in a row up to now, earlier nights included. */
  readonly streaks: ReadonlyMap<string, number>;
  /** Players who had never won before this night. */
  readonly firstWins: readonly string[];
  /** Winning scores that beat every earlier one in their game. */
  readonly records: readonly BestScore[];
  /** All of this night's forfeits, and earlier ones that someone who is here still owes. */
  readonly forfeits: readonly ResultRecord[];
}

/** In a shorter history, nearly every win is a first and every score a record. */
const FEWEST_EARLIER_MATCHES = 3;

/** `history` is in its order of play. */
export function nightSoFar(history: readonly ResultRecord[], night: string): NightSoFar {
  const results = history.filter((result) => result.night === night);
  const earlier = history.filter((result) => result.night < night);
  const [counted, before] = [countedMatches(results, EVERYTHING), countedMatches(earlier, EVERYTHING)];
  const winTotals = winTotalsOf(counted);
  const here = new Set(results.flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? [])));
  return {
    results,
    counted,
    winTotals,
    streaks: new Map(streaksOf([...before, ...counted]).map(({ player, current }) => [player, current])),
    firstWins: before.length < FEWEST_EARLIER_MATCHES ? [] : firstWins(winTotals, winTotalsOf(before)),
    records: recordsSet(counted, before),
    forfeits: [
      ...results.filter(({ forfeit, status }) => forfeit && status !== 'abandoned'),
      ...earlier.filter((result) => debtorsOf(result).some((player) => here.has(player))),
    ],
  };
}

/** The named players who still owe a match's forfeit. */
export function debtorsOf(result: ResultRecord): string[] {
  return isOwed(result) ? (result.forfeit?.from ?? []).flatMap((seat) => result.seats[seat]?.player ?? []) : [];
}

function winnersAmong(winTotals: readonly WinTotal[]): string[] {
  return winTotals.filter(({ wins }) => wins > 0).map(({ player }) => player);
}

function firstWins(tonight: readonly WinTotal[], before: readonly WinTotal[]): string[] {
  const earlierWinners = new Set(winnersAmong(before));
  return winnersAmong(tonight).filter((player) => !earlierWinners.has(player));
}

function recordsSet(tonight: readonly CountedMatch[], before: readonly CountedMatch[]): BestScore[] {
  const keyOf = ({ result }: CountedMatch): string => gameKey(result.title);
  // Sheets with no title are of any game, so their scores cannot be compared.
  const games = new Set(tonight.filter(({ result }) => result.title !== '').map(keyOf));
  return [...games].flatMap((game) => {
    const isOfGame = (match: CountedMatch): boolean => keyOf(match) === game;
    const earlier = before.filter(isOfGame);
    const { best } = scoreBests([...earlier, ...tonight.filter(isOfGame)]);
    const isNew = tonight.some(({ result }) => result === best?.result);
    return best && isNew && comparableMatches(earlier).length >= FEWEST_EARLIER_MATCHES ? [best] : [];
  });
}
