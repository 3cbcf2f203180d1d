import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { BackupButton } from '../interchange/ui/BackupButton';
import { keepAwake } from '../platform/wake-lock';
import { Button } from '../ui/Button';
import { lazy, useLoaded } from '../ui/Lazy';
import { type Surround, SurroundContext } from '../ui/MatchScreen';
import { announce } from '../ui/Notices';
import { Screen } from '../ui/Screen';
import { Controls } from './controls';
import { DeckTable } from './DeckTable';
import { hold, openMatch } from './live-matches';
import { MatchPanels } from './menu/MatchPanels';
import { MatchTools } from './menu/MatchTools';
import { RefusalSheet } from './RefusalSheet';
import { ResultScreen } from './ResultScreen';
import { roomPapers } from './room-papers';
import type { RunningMatch } from './running-match';
import { playedAs } from './summary';
import { UndoBar } from './UndoBar';
import { describeStep } from './wording';

const RoomDesk = lazy(async () => (await import('../rooms/ui/RoomDesk')).RoomDesk);

/** `#/match/<id>` */
export function MatchPage({ path: [id = ''] }: { readonly path: readonly string[] }): JSX.Element | null {
  const opened = useLoaded(() => openMatch(id), id);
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
  const { screens, deck, officials } = loaded;
  const result = match.result.value;
  const objection = controls.objection.value;
  const playing = result === null;

  useLayoutEffect(() => hold(match), [match]);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useEffect(() => match.news.subscribe((news) => news && announceStep(match)), [match]);

  const surround = useMemo(
    (): Surround => ({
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
      <SurroundContext.Provider value={surround}>
        {result ? (
          <ResultScreen controls={controls} result={result} />
        ) : deck && officials.dealer ? (
          <DeckTable controls={controls} dealer={officials.dealer} deck={deck} surround={surround} />
        ) : (
          <screens.Table match={controls.table()} />
        )}
      </SurroundContext.Provider>
      <MatchPanels controls={controls} />
      {objection && (
        <RefusalSheet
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
  const [before, after] = [last.before, last.after].map(({ state }) => loaded.officials.referee.glance(state).turn);
  const turn = typeof after === 'number' && after !== before && !result.peek() ? `${name(after)}’s turn` : '';
  announce([describeStep(loaded, last, name), turn].filter(Boolean).join('. '));
}
