import { wonAgainstScores } from '../../../records/ranking';
import type { ResultRecord } from '../../../records/schemas';
import { winningSeats } from '../../../records/statistics/counted-match';
import type { HowWon } from '../../../records/titles';
import { resultDraftOf, withDraft } from './result-draft';

/**
 * An earlier match, as it would have been recorded had its title been won in this way. It is the same object if nothing
 * changes. Nobody knows what teams it had, so only its direction changes, or that it was played together.
 */
export function asWon(result: ResultRecord, { kind, lowestWins, pickWinner }: HowWon): ResultRecord {
  const { seats, status } = result;
  const winners = winningSeats(result).length;
  const sharedByAll = seats.length > 1 && (winners === 0 || winners === seats.length);
  const together = kind === 'cooperative' && (result.kind ?? 'individual') === 'individual' && sharedByAll;
  const turned = !pickWinner && lowestWins !== result.lowestWins && seats.some(({ score }) => score !== null);
  if (status === 'abandoned' || !(together || turned)) return result;
  const draft = resultDraftOf(result);
  return withDraft(result, {
    ...draft,
    howWon: { ...draft.howWon, ...(together && { kind }), ...(turned && { lowestWins }) },
    ...(together && { beatTheGame: winners > 0 }),
    // A winner who was picked against the scores stays the winner. One who only broke a tie does not.
    decided: winners === 0 || wonAgainstScores(result),
  });
}
