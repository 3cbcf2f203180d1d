import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { FinalScreen } from '../../game-kit/FinalScreen';
import { Facing } from '../../game-kit/flat/context';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import { RefusalDialog } from '../../game-kit/RefusalDialog';
import { useMatches } from '../../match/context';
import type { RunningMatch } from '../../match/running-match';
import { keepAwake } from '../../platform/wake-lock';
import { useLoaded } from '../../ui/Lazy';
import { titleText } from '../../ui/words';
import { useCommentary } from './commentary';
import { DeckTable } from './DeckTable';
import { FlatLayout } from './flat/FlatLayout';
import { FlatTools } from './flat/FlatTools';
import { MatchControls } from './match-controls';
import { HeaderButtons } from './menu/HeaderButtons';
import { MatchDialogs } from './menu/MatchDialogs';
import type { OtherFeatures } from './other-features';
import { ResultScreen } from './ResultScreen';
import { useRememberedTable } from './remembered-table';
import { TooFewDialog } from './TooFewDialog';
import { LatestStep, UndoBar, UndoButtons } from './UndoBar';
import { UnopenedMatch } from './UnopenedMatch';

interface MatchPageProps {
  readonly path: readonly string[];
  readonly others: OtherFeatures;
}

/** `#/match/<id>` */
export function MatchPage({ path: [id = ''], others }: MatchPageProps): JSX.Element | null {
  const matches = useMatches();
  const opened = useLoaded(() => matches.open(id), id);
  if (!opened) return null;
  if (!opened.ok) return <UnopenedMatch failure={opened} BackupButton={others.BackupButton} />;
  return <Match key={id} match={opened.value} others={others} />;
}

function Match({ match, others }: { readonly match: RunningMatch; readonly others: OtherFeatures }): JSX.Element {
  const controls = useMemo(() => new MatchControls(match), [match]);
  const { loaded } = match;
  const { screens, deck, ruleSet } = loaded;
  const result = match.result.value;
  const refusalPrompt = controls.refusalPrompt.value;
  const playing = result === null;
  const title = match.title.value;
  const hostsRoom = others.hostsRoom.value;
  const roomDialogOpen = controls.dialog.value === 'room';

  const matches = useMatches();
  useLayoutEffect(() => matches.hold(match), [match]);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useCommentary(match);
  useRememberedTable(match);

  const frame = useMemo(
    (): MatchFrame => ({
      title: titleText(title),
      tools: <HeaderButtons controls={controls} />,
      cover: null,
      footer: <UndoBar match={match} />,
      latest: <LatestStep match={match} />,
      undo: <UndoButtons match={match} />,
      flatTools: <FlatTools controls={controls} />,
    }),
    [match, title],
  );

  return (
    <div class="page" data-accent={loaded.accent}>
      {(hostsRoom || roomDialogOpen) && (
        <others.RoomControls
          match={match}
          dialogOpen={roomDialogOpen}
          onOpen={() => (controls.dialog.value = 'room')}
          onClose={() => (controls.dialog.value = null)}
        />
      )}
      <MatchFrameContext.Provider value={frame}>
        <FlatLayout controls={controls}>
          {result ? (
            <FinalScreen
              deck={deck}
              match={controls.onlooker()}
              view={ruleSet.dealer?.view(match.position.value, 'table')}
            >
              <ResultScreen controls={controls} result={result} AfterMatch={others.AfterMatch} />
            </FinalScreen>
          ) : deck && ruleSet.dealer ? (
            <DeckTable controls={controls} dealer={ruleSet.dealer} deck={deck} frame={frame} />
          ) : (
            <screens.Table match={controls.table()} />
          )}
          <MatchDialogs controls={controls} hostsRoom={hostsRoom} />
          <Facing seat={ruleSet.referee.turnStatus(match.position.value.state).turn}>
            {controls.dialog.value === 'too-few' && <TooFewDialog controls={controls} />}
            {refusalPrompt && (
              <RefusalDialog
                {...refusalPrompt}
                loaded={loaded}
                name={match.seating.value.name}
                onClose={() => (controls.refusalPrompt.value = null)}
              />
            )}
          </Facing>
        </FlatLayout>
      </MatchFrameContext.Provider>
    </div>
  );
}
