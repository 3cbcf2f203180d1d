import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { type Challenge, type Consequence, consequencesOf } from '../rules/challenge';
import type { Options } from '../rules/options';
import { Callout } from './Callout';

interface VerdictProps {
  readonly challenge: Challenge;
  readonly stakes: Options['actionStakes'];
  readonly textOf: (consequence: Consequence) => string | undefined;
}

/** Who does what with the real cards after a challenge. */
export function Verdict({ challenge, stakes, textOf }: VerdictProps): JSX.Element {
  return (
    <Callout title={challenge.bluff ? t`Bluff caught` : t`The claim was true`} tone={challenge.bluff ? 'bad' : 'good'}>
      <ol>
        {consequencesOf(challenge, stakes).map((consequence) => (
          <li key={consequence.does}>{textOf(consequence)}</li>
        ))}
      </ol>
    </Callout>
  );
}
