import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { MatchScreen } from '../../game-kit/MatchScreen';
import { resultSubtitle, Standings } from '../../game-kit/Standings';
import { useMatches } from '../../match/context';
import { rematch } from '../../match/start-match';
import type { ResultRecord } from '../../records/schemas';
import { Button } from '../../ui/Button';
import { lazy } from '../../ui/Lazy';
import { withMessages } from '../../ui/language';
import { href } from '../../ui/navigation';
import { replace, toast } from '../../ui/old-globals';
import type { Controls } from './controls';
import { MatchChart } from './MatchChart';

// A plain-http address keeps no offline copy, and the result must show even if its server has gone.
const AfterMatch = lazy<{ readonly result: ResultRecord }>(() =>
  withMessages(['history'], import('../history/AfterMatch'))
    .then((loaded) => loaded.AfterMatch)
    .catch(() => () => null),
);

export function ResultScreen({
  controls,
  result,
}: {
  readonly controls: Controls;
  readonly result: ResultRecord;
}): JSX.Element {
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
            Home
          </Button>
          <Button kind="primary" Icon={RotateCcw} onClick={playAgain}>
            Rematch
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
