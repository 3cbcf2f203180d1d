import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import { describeStep } from '../../game-kit/step-wording';
import { useMatches } from '../../match/context';
import type { RunningMatch } from '../../match/running-match';
import { playedAs } from '../../match/summary';
import { roomPapers } from '../../net/host/stored-credentials';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { lazy, useLoaded } from '../../ui/Lazy';
import { withMessages } from '../../ui/language';
import { announce } from '../../ui/old-globals';
import { Screen } from '../../ui/Screen';
import { BackupButton } from '../data/home/BackupButton';
import { Controls } from './controls';
import { DeckTable } from './DeckTable';
import { MatchPanels } from './menu/MatchPanels';
import { MatchTools } from './menu/MatchTools';
import { RefusalDialog } from './RefusalDialog';
import { ResultScreen } from './ResultScreen';
import { UndoBar } from './UndoBar';

const RoomDesk = lazy(async () => (await withMessages(['room'], import('../room/RoomDesk'))).RoomDesk);

/** `#/match/<id>` */
export function MatchPage({ path: [id = ''] }: { readonly path: readonly string[] }): JSX.Element | null {
  const matches = useMatches();
  const opened = useLoaded(() => matches.open(id), id);
  if (!opened) return null;
  if (opened.ok) return <Match key={id} match={opened.value} />;
  return (
    <Screen
      title="Match"
      back="#/"
      actions={
        <Button kind="primary" href="#/">
          Home
        </Button>
      }
    >
      <p role="alert">{opened.message}</p>
      {opened.reason !== 'missing' && <BackupButton>Export a backup</BackupButton>}
    </Screen>
  );
}

function Match({ match }: { readonly match: RunningMatch }): JSX.Element {
  const controls = useMemo(() => new Controls(match), [match]);
  const { loaded } = match;
  const { screens, deck, ruleSet } = loaded;
  const result = match.result.value;
  const objection = controls.objection.value;
  const playing = result === null;

  const matches = useMatches();
  useLayoutEffect(() => matches.hold(match), [match]);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useEffect(() => match.lastStep.subscribe((lastStep) => lastStep && announceStep(match)), [match]);

  const frame = useMemo(
    (): MatchFrame => ({
      title: playedAs(loaded, match.record.peek().options).title,
      tools: <MatchTools controls={controls} />,
      cover: null,
      footer: <UndoBar match={match} />,
    }),
    [match],
  );

  return (
    <div class="page" data-accent={loaded.accent}>
      {(roomPapers.value !== null || controls.panel.value === 'room') && <RoomDesk controls={controls} />}
      <MatchFrameContext.Provider value={frame}>
        {result ? (
          <ResultScreen controls={controls} result={result} />
        ) : deck && ruleSet.dealer ? (
          <DeckTable controls={controls} dealer={ruleSet.dealer} deck={deck} frame={frame} />
        ) : (
          <screens.Table match={controls.table()} />
        )}
      </MatchFrameContext.Provider>
      <MatchPanels controls={controls} />
      {objection && (
        <RefusalDialog
          {...objection}
          loaded={loaded}
          name={match.seating.value.name}
          onClose={() => (controls.objection.value = null)}
        />
      )}
    </div>
  );
}

/** Tells screen readers what just happened, and whose turn it has become. */
function announceStep({ loaded, log, seating, result }: RunningMatch): void {
  const { last } = log.peek().current;
  if (!last) return;
  const { name } = seating.peek();
  const [before, after] = [last.before, last.after].map(({ state }) => loaded.ruleSet.referee.turnStatus(state).turn);
  const turn = typeof after === 'number' && after !== before && !result.peek() ? `${name(after)}’s turn` : '';
  announce([describeStep(loaded, last, name), turn].filter(Boolean).join('. '));
}
