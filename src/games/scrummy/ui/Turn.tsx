import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Die } from '../../../ui/Die';
import { Spotlight } from '../../../ui/Spotlight';
import type { Scrummy } from '../rules/referee';
import { useOncePerStep } from './once-per-step';
import { lastTurnText, verdictText } from './wording';
import './scrummy.css';

interface MatchProps {
  readonly match: Onlooker<Scrummy>;
}

/** The die with the latest roll. It tumbles when it has just been rolled. Style sheets size it. */
export function RolledDie({ match: { state, lastStep } }: MatchProps): JSX.Element {
  const stepId = useOncePerStep('die', lastStep);
  const rolled = lastStep?.events.some(({ type }) => type === 'rolled' || type === 'die-rolled');
  return <Die value={state.roll} roll={rolled ? stepId : null} />;
}

/** Whose turn it is and what they rolled. `children` is the die. */
export function Turn({ match, children }: MatchProps & { readonly children: ComponentChildren }): JSX.Element | null {
  const { table, roll, options } = match.state;
  if (table.lighter) return options.die === 'app' ? <div class="scrummy-lone-die">{children}</div> : null;
  return (
    <div class="scrummy-turn">
      <Spotlight label={roll === null ? t`Now playing` : rollLabel(roll)} name={match.person(table.turn).name}>
        {children}
      </Spotlight>
    </div>
  );
}

function rollLabel(roll: number): string {
  return plural(roll, { 8: `Rolled an #`, 11: `Rolled an #`, 18: `Rolled an #`, other: `Rolled a #` });
}

/** Says that this is the last turn, or else what the judges decided in this one. With neither, shows its children. */
export function Notice({
  match: { state, name },
  children,
}: MatchProps & { readonly children?: ComponentChildren }): ComponentChildren {
  const verdict = state.verdicts.at(-1);
  const text = lastTurnText(state, name) ?? (verdict && verdictText(verdict, name));
  return text ? (
    <p class="scrummy-notice">
      <span>{text}</span>
    </p>
  ) : (
    children
  );
}
