import { t } from '@lingui/core/macro';
import type { Seat } from '../../../engine/table';
import type { Names } from '../../../game-kit/match-props';
import { FAILED_SCREAM_PENALTY } from '../rules/scoring';
import type { ScoredRound } from '../rules/state';

type RoundScores = Pick<ScoredRound, 'screamer' | 'campsites'>;

/** `lowest` is the seat with the lowest sum: the screamer's own, unless someone beat it. */
interface ScreamResult {
  readonly screamer: Seat;
  readonly sum: number;
  readonly lowest: Seat;
  readonly tied: boolean;
}

/** Null if nobody screamed, or if the screamer left before the round was scored. */
function screamResultOf({ campsites, screamer }: RoundScores): ScreamResult | null {
  const own = campsites.find(({ seat }) => seat === screamer);
  if (!own) return null;
  const lowest = campsites.reduce((low, campsite) => (campsite.sum < low.sum ? campsite : low), own);
  const tied = campsites.some((campsite) => campsite !== own && campsite.sum === own.sum);
  return { screamer: own.seat, sum: own.sum, lowest: lowest.seat, tied };
}

/** For beside the screamer's name: why they score 0, or 10 more. Null for any other seat. */
export function screamNote(round: RoundScores, seat: Seat, name: Names): string | null {
  const result = screamResultOf(round);
  if (result?.screamer !== seat) return null;
  const { sum, lowest, tied } = result;
  if (lowest !== seat) {
    return t`Screamed, but ${{ opponent: name(lowest) }} is lower: ${sum}\u00a0+\u00a0${{ penalty: FAILED_SCREAM_PENALTY }}`;
  }
  return tied ? t`Screamed, and ${sum} is tied for lowest: scores 0` : t`Screamed, and ${sum} is the lowest: scores 0`;
}

/** How the scream of the round just scored turned out, if it had one. */
export function lastScreamText(scored: readonly ScoredRound[], name: Names): string | null {
  const last = scored.at(-1);
  const result = last && screamResultOf(last);
  if (!result) return null;
  const { screamer, sum, lowest, tied } = result;
  const round = scored.length;
  const player = name(screamer);
  if (lowest !== screamer) {
    return t`Round ${round}: ${player} screamed, but ${{ opponent: name(lowest) }} was lower, so ${player} scored ${sum}\u00a0+\u00a0${{ penalty: FAILED_SCREAM_PENALTY }}.`;
  }
  return tied
    ? t`Round ${round}: ${player} screamed, tied for lowest with ${sum}, and scored 0.`
    : t`Round ${round}: ${player} screamed, was lowest with ${sum}, and scored 0.`;
}
