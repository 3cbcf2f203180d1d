import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Action } from '../../engine/action';
import { type Dealer, eventsOf, type World } from '../../engine/dealer';
import { secureRandom } from '../../engine/random';
import type { DeckScreens } from '../../game-kit/game-screens';
import { LatestLine } from '../../game-kit/LatestLine';
import { LEARNER, type Lesson } from '../../game-kit/lesson';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { MatchFrameContext } from '../../game-kit/MatchScreen';
import { type DeckMatch, type Seating, seatingOf } from '../../game-kit/match-props';
import { describePublicChange } from '../../game-kit/step-wording';
import { characterSitter } from '../../match/lineup';
import { offersOn } from '../../match/passing';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { peopleIn } from '../../ui/people';
import { rich } from '../../ui/rich-text';
import { useServices } from '../../ui/services';
import { dealGuidedHand, type GuidedHand, playLearner, playScripted } from './guided-hand';
import { LessonEnd } from './LessonEnd';
import './lesson.css';

interface LessonTableProps {
  readonly loaded: LoadedGame;
  readonly deck: DeckScreens;
  readonly dealer: Dealer;
  lesson(): Lesson;
}

/** Long enough to see what another seat did. */
const PAUSE_MS = 800;

const world = (): World => ({ random: secureRandom, now: Date.now() });

/** The game's own digital screen, under a line that says what to do next. */
export function LessonTable({ loaded, deck, dealer, lesson }: LessonTableProps): JSX.Element {
  const { goBack } = useServices();
  const [hand, setHand] = useState(() => dealGuidedHand(loaded.ruleSet.referee, dealer, lesson(), world()));
  const [mistake, setMistake] = useState<string | null>(null);
  const { steps, seats } = hand.lesson;
  const step = steps[hand.step];
  const watching = hand.waiting.length > 0;
  const seating = seatingOf(
    peopleIn(
      [{ player: null, name: t`Rookie` }, characterSitter('moss'), characterSitter('wick')].slice(0, seats),
      () => undefined,
    ),
  );
  const lines = hand.played.map(({ before, entries }) =>
    describePublicChange(loaded, { kind: 'played', before: before.state, entries }, seating.name),
  );
  useEffect(() => {
    if (!watching) return;
    const timer = setTimeout(() => setHand(playScripted(hand, world())), lines.at(-1) ? PAUSE_MS : PAUSE_MS / 4);
    return () => clearTimeout(timer);
  }, [hand]);

  function attempt(action: Action): boolean {
    if (watching || !step) return false;
    const next = playLearner(hand, action, world());
    if (next) setHand(next);
    else setMistake(step.ifWrong);
    return next !== null;
  }

  const latest = <LatestLine text={lines.findLast(Boolean)} />;
  const tools = (
    <Button kind="quiet" onClick={() => goBack('#/')}>
      {t({ message: 'Leave', context: 'a guided hand' })}
    </Button>
  );
  return (
    <div class="page lesson" data-accent={loaded.accent}>
      <section class="lesson-guide" aria-label={t`Guide`} aria-busy={watching}>
        <p aria-live="polite">{watching ? t`Watch what happens…` : step ? rich(step.say) : t`Well played!`}</p>
        <progress aria-label={t`Progress`} max={steps.length} value={hand.step} />
      </section>
      <MatchFrameContext.Provider
        value={{ title: loaded.game.name, tools, cover: null, footer: latest, latest, busy: watching }}
      >
        <deck.Deck match={matchOf(hand, seating, attempt)} />
      </MatchFrameContext.Provider>
      {mistake && (
        <Dialog
          title={t`Not this time`}
          onClose={() => setMistake(null)}
          actions={<Button kind="primary" onClick={() => setMistake(null)}>{t`Try again`}</Button>}
        >
          <p>{mistake}</p>
        </Dialog>
      )}
      {!step && !watching && <LessonEnd loaded={loaded} text={hand.lesson.lastWords} />}
    </div>
  );
}

/** The learner plays as a guest does, on a phone of their own. */
function matchOf(
  { ruleSet: { dealer }, position, played }: GuidedHand,
  seating: Seating,
  attempt: (action: Action) => boolean,
): DeckMatch {
  const entries = played.at(-1)?.entries ?? [];
  return {
    ...seating,
    state: position.state,
    lastStep: {
      id: played.length,
      events: eventsOf(entries),
      seen: entries.flatMap(({ seen }) => (seen === undefined ? [] : [seen])),
    },
    now: Date.now,
    atTable: false,
    localSeats: [LEARNER],
    viewer: LEARNER,
    view: dealer.view(position, LEARNER),
    waitingFor: dealer.waitingFor(position),
    offers: offersOn(dealer, position, [LEARNER], LEARNER),
    tap: (...events) => attempt({ kind: 'tap', events }),
    call: (seat, id) => attempt({ kind: 'call', seat, id }),
    vote: (seat, vote) => attempt({ kind: 'vote', seat, vote }),
    reveal: () => attempt({ kind: 'reveal' }),
    move: (...moves) => attempt({ kind: 'move', moves }),
  };
}
