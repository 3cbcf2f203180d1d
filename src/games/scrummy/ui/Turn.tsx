import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Die } from '../../../ui/Die';

import { Spotlight } from '../../../ui/Spotlight';
import type { Scrummy } from '../rules/referee';
import { useOncePerStep } from './once-per-step';
import { lastTurnText, verdictText } from './wording';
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
  const verdict = state.verdicts.at(-1);
  return lastTurnText(state, name) ?? (verdict ? verdictText(verdict, name) : null);
}
