import { t } from '@lingui/core/macro';
import { ChartLine, GraduationCap, House, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useFlat } from '../../game-kit/flat/context';
import { BothEndsScreen } from '../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../game-kit/MatchScreen';
import { Celebration, resultSubtitle, Standings } from '../../game-kit/Standings';
import { useMatches } from '../../match/context';
import { rematch } from '../../match/start-match';
import type { ResultRecord } from '../../records/schemas';
import { Button } from '../../ui/Button';
import { useMedia } from '../../ui/media';
import { href } from '../../ui/navigation';
import { useServices } from '../../ui/services';
import { IfItFits } from './IfItFits';
import { MatchChart } from './MatchChart';
import type { MatchControls } from './match-controls';
import type { OtherFeatures } from './other-features';
import './result-screen.css';

interface ResultScreenProps extends Pick<OtherFeatures, 'AfterMatch'> {
  readonly controls: MatchControls;
  readonly result: ResultRecord;
}

export function ResultScreen({ controls, result, AfterMatch }: ResultScreenProps): JSX.Element {
  const { replace, toast, rooms } = useServices();
  const { match } = controls;
  const matches = useMatches();
  const flat = useFlat();
  const wide = useMedia('(orientation: landscape) and (min-width: 900px)');

  async function playAgain(): Promise<void> {
    const started = await rematch(matches, match);
    if (started.ok) replace(href('match', started.value));
    else toast(started.message);
  }

  const standings = { loaded: match.loaded, match: controls.onlooker(), result };
  const { ResultAction } = match.loaded.screens;
  const action = ResultAction && <ResultAction match={controls.table()} />;
  const screen = flat ? (
    <BothEndsScreen
      actions={
        <div class="row result-flat-actions">
          {rooms.hosting.value ? (
            <Button kind="outline" onClick={() => replace('#/room')}>{t`Next game`}</Button>
          ) : (
            <Button kind="outline" Icon={House} label={t`Home`} onClick={() => replace('#/')} />
          )}
          {action}
          <Button kind="primary" onClick={playAgain}>
            <span class="for-both-ends">
              {t`Rematch`}
              <span aria-hidden data-label={t`Rematch`} />
            </span>
          </Button>
        </div>
      }
    >
      <Standings {...standings} />
    </BothEndsScreen>
  ) : (
    <MatchScreen
      subtitle={resultSubtitle(result.status)}
      actions={
        <>
          {wide && (
            <IfItFits>
              <MatchChart controls={controls} />
            </IfItFits>
          )}
          <div class="row result-actions">
            <Button kind="outline" onClick={() => replace('#/')}>
              {t`Home`}
            </Button>
            {action}
            <Button kind="primary" Icon={RotateCcw} onClick={playAgain}>
              {t`Rematch`}
            </Button>
          </div>
        </>
      }
    >
      <Standings {...standings} />
      <div class="result-offers">
        {match.loaded.deck && (
          <Button kind="quiet" Icon={GraduationCap} href={href('review', result.id)}>
            {t`Review`}
          </Button>
        )}
        {!match.loaded.deck && result.seats.some(({ score }) => score !== null) && (
          <Button
            kind="quiet"
            Icon={ChartLine}
            label={t`See the chart`}
            onClick={() => (controls.dialog.value = 'chart')}
          >
            {t`Chart`}
          </Button>
        )}
        <AfterMatch result={result} />
      </div>
    </MatchScreen>
  );
  return (
    <>
      {screen}
      <Celebration {...standings} />
    </>
  );
}
