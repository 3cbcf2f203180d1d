import { t } from '@lingui/core/macro';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { MatchScreen } from '../../game-kit/MatchScreen';
import { resultSubtitle, Standings } from '../../game-kit/Standings';
import { useMatches } from '../../match/context';
import { rematch } from '../../match/start-match';
import type { ResultRecord } from '../../records/schemas';
import { Button } from '../../ui/Button';
import { href } from '../../ui/navigation';
import { useServices } from '../../ui/services';
import { MatchChart } from './MatchChart';
import type { MatchControls } from './match-controls';
import type { OtherFeatures } from './other-features';

interface ResultScreenProps extends Pick<OtherFeatures, 'AfterMatch'> {
  readonly controls: MatchControls;
  readonly result: ResultRecord;
}

export function ResultScreen({ controls, result, AfterMatch }: ResultScreenProps): JSX.Element {
  const { replace, toast } = useServices();
  const { match } = controls;
  const matches = useMatches();

  async function playAgain(): Promise<void> {
    const started = await rematch(matches, match);
    if (started.ok) replace(href('match', started.value));
    else toast(started.message);
  }

  return (
    <MatchScreen
      subtitle={resultSubtitle(result.status)}
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => replace('#/')}>
            {t`Home`}
          </Button>
          <Button kind="primary" Icon={RotateCcw} onClick={playAgain}>
            {t`Rematch`}
          </Button>
        </div>
      }
    >
      <Standings loaded={match.loaded} match={controls.onlooker()} result={result} />
      <div class="result-offers">
        <AfterMatch result={result} />
      </div>
      <MatchChart controls={controls} />
    </MatchScreen>
  );
}
