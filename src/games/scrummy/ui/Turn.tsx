import type { JSX } from 'preact';
import { present } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Die } from '../../../ui/Die';
import { aNumber } from '../../../ui/old-globals';
import { Spotlight } from '../../../ui/Spotlight';
import { listOf } from '../../../ui/words';
import type { Scrummy } from '../rules/referee';
import { scores } from '../rules/state';
import { firstTelling } from './first-telling';
import { verdictText } from './wording';
import './scrummy.css';

const useUntold = firstTelling();

interface TurnProps {
  readonly match: Onlooker<Scrummy>;
  readonly dieSize?: number;
  readonly onDie?: () => void;
}

/** Whose turn it is and what they rolled, with any news that the table has to act on. */
export function Turn({ match, dieSize = 92, onDie }: TurnProps): JSX.Element {
  const { table, roll } = match.state;
  const newsId = useUntold(match.lastStep);
  const rolled = match.lastStep?.events.some(({ type }) => type === 'rolled') ? newsId : null;
  const die = <Die value={roll} size={dieSize} roll={rolled} />;
  const notice = noticeOf(match);
  return (
    <>
      <Spotlight label={roll === null ? 'To roll' : `Rolled ${aNumber(roll)}`} name={match.person(table.turn).name}>
        {onDie ? (
          <button type="button" class="scrummy-die" aria-label="Enter a real roll" onClick={onDie}>
            {die}
          </button>
        ) : (
          die
        )}
      </Spotlight>
      {notice && <p class="scrummy-notice">{notice}</p>}
    </>
  );
}

function noticeOf({ state, name }: Onlooker<Scrummy>): string | null {
  const { table, options, verdicts, ending } = state;
  const points = scores(state);
  const over = present(table).filter((seat) => (points[seat] ?? 0) >= options.target);
  if (ending || table.stopped) return null;
  if (over.length > 0) return `${listOf(over.map(name))} reached ${options.target}. This is the last turn.`;
  const verdict = verdicts.at(-1);
  return verdict ? `${verdictText(verdict, name)}.` : null;
}
