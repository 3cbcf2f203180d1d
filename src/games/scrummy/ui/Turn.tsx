import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { present } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Die } from '../../../ui/Die';

import { Spotlight } from '../../../ui/Spotlight';
import { listOf } from '../../../ui/words';
import type { Scrummy } from '../rules/referee';
import { scores } from '../rules/state';
import { useOncePerStep } from './once-per-step';
import { verdictText } from './wording';
import './scrummy.css';

interface TurnProps {
  readonly match: Onlooker<Scrummy>;
  readonly dieSize?: number;
  readonly onDie?: () => void;
}

/** Whose turn it is and what they rolled, with a notice of the last turn or of the judges' decision. */
export function Turn({ match, dieSize = 92, onDie }: TurnProps): JSX.Element {
  const { table, roll } = match.state;
  const stepId = useOncePerStep('die', match.lastStep);
  const rolled = match.lastStep?.events.some(({ type }) => type === 'rolled') ? stepId : null;
  const die = <Die value={roll} size={dieSize} roll={rolled} />;
  const notice = noticeOf(match);
  return (
    <>
      <Spotlight label={roll === null ? t`Now playing` : rollLabel(roll)} name={match.person(table.turn).name}>
        {onDie ? (
          <button type="button" class="scrummy-die" aria-label={t`Enter a real roll`} onClick={onDie}>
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

function rollLabel(roll: number): string {
  return plural(roll, { 8: `Rolled an #`, 11: `Rolled an #`, 18: `Rolled an #`, other: `Rolled a #` });
}

function noticeOf({ state, name }: Onlooker<Scrummy>): string | null {
  const { table, options, verdicts, ending } = state;
  const points = scores(state);
  const over = present(table).filter((seat) => (points[seat] ?? 0) >= options.target);
  if (ending || table.stopped) return null;
  if (over.length > 0) {
    const players = listOf(over.map(name));
    const { target } = options;
    return plural(
      { count: over.length },
      {
        one: `${players} has reached ${target}. This is the last turn.`,
        other: `${players} have reached ${target}. This is the last turn.`,
      },
    );
  }
  const verdict = verdicts.at(-1);
  return verdict ? verdictText(verdict, name) : null;
}
