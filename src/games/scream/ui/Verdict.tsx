import type { JSX } from 'preact';
import type { Names } from '../../../game-kit/match-props';
import { type Challenge, consequencesOf } from '../rules/challenge';
import type { Options } from '../rules/options';
import { Callout } from './Callout';
import { consequenceText } from './wording';

interface VerdictProps {
  readonly challenge: Challenge;
  readonly stakes: Options['actionStakes'];
  readonly name: Names;
}

/** Who does what with the real cards. */
export function Verdict({ challenge, stakes, name }: VerdictProps): JSX.Element {
  return (
    <Callout title={challenge.bluff ? 'Bluff caught' : 'The claim was true'} tone={challenge.bluff ? 'bad' : 'good'}>
      <ol>
        {consequencesOf(challenge, stakes).map((consequence) => (
          <li key={consequence.does}>{consequenceText(consequence, name)}</li>
        ))}
      </ol>
    </Callout>
  );
}
