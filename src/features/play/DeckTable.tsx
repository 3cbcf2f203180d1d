import { msg, t } from '@lingui/core/macro';
import { useSignal } from '@preact/signals';
import { Eye, EyeOff, FastForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { areHintsAllowed, hintFor } from '../../engine/coach';
import type { Dealer } from '../../engine/dealer';
import type { Seat } from '../../engine/table';
import { HintButton } from '../../game-kit/coach/HintButton';
import type { DeckScreens } from '../../game-kit/game-screens';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import type { DeckMatch } from '../../game-kit/match-props';
import { isBotDue, skipBots, sparedAction } from '../../match/bot-runner';
import { offersOn, ownerOf, showing, type Uncovering } from '../../match/passing';
import { runInSlices } from '../../platform/slices';
import { PersonName } from '../../ui/Avatar';
import { Button, IconButton } from '../../ui/Button';
import type { Person } from '../../ui/person';
import { rich } from '../../ui/rich-text';
import { useServices } from '../../ui/services';
import type { MatchControls } from './match-controls';
import './cover.css';

interface DeckTableProps {
  readonly controls: MatchControls;
  readonly dealer: Dealer;
  readonly deck: DeckScreens;
  readonly frame: MatchFrame;
}

/** A digital match on the table phone. While it is covered, the game's screen is given the table's view only. */
export function DeckTable({ controls, dealer, deck, frame }: DeckTableProps): JSX.Element {
  const { match, dialog, lookingSeat } = controls;
  const holder = useSignal<Seat | null>(null);
  const position = match.position.value;
  const seats = match.localSeats.value;
  const people = match.people.value;
  const alone = people.length === 1;
  const uncovered = useSignal<Uncovering | null>(match.alwaysAlone.peek() ? { seat: people[0] ?? 0, alone } : null);
  const owner = ownerOf(people, match.ownSeat.value, uncovered.value);
  // "Look at your cards" hands the phone to someone else, so its last holder must lift the cover again.
  const currentHolder = dialog.value === 'look' ? null : (lookingSeat.value ?? holder.value);
  const shown = showing(dealer, position, { seats, owner, holder: currentHolder });
  const viewer = lookingSeat.value ?? shown.viewer;

  function hideCards(): void {
    holder.value = null;
    lookingSeat.value = null;
  }

  useLayoutEffect(() => {
    holder.value = shown.viewer === currentHolder ? currentHolder : null;
  });
  useLayoutEffect(() => {
    const { last } = match.log.peek().current;
    const playedElsewhere = match.lastStep.peek() && (last?.automatic || last?.moveId);
    if (!playedElsewhere) lookingSeat.value = null;
  }, [position]);
  useLayoutEffect(() => {
    if (viewer !== 'table') uncovered.value = { seat: viewer, alone };
    else if (!alone && uncovered.value?.alone) uncovered.value = { ...uncovered.value, alone };
  }, [viewer, alone]);
  useEffect(() => {
    document.addEventListener('visibilitychange', hideCards);
    return () => document.removeEventListener('visibilitychange', hideCards);
  }, []);
  const hintsAllowed = areHintsAllowed(dealer, position.state, match.bots.value);
  useEffect(() => {
    const work = hintsAllowed && dealer.coach?.warmUp?.(position.state);
    return work ? runInSlices(work) : undefined;
  }, [hintsAllowed]);

  const { coveredFor } = shown;
  const coverControl =
    lookingSeat.value !== null ? (
      <Button Icon={EyeOff} onClick={hideCards}>
        {t`Hide my cards`}
      </Button>
    ) : (
      coveredFor !== null && (
        <Cover person={match.seating.value.person(coveredFor)} onLift={() => (holder.value = coveredFor)} />
      )
    );

  const askEveryTime = useServices().settings.optIn('ask-every-time').value === 'on';
  const spared = sparedAction(match, askEveryTime) !== null;
  const dealt: DeckMatch = {
    ...controls.playable(),
    viewer,
    view: dealer.view(position, viewer),
    waitingFor: dealer.waitingFor(position),
    offers: spared ? [] : offersOn(dealer, position, seats, viewer),
    move: (...moves) => controls.attempt({ kind: 'move', moves }),
  };
  const tools = (
    <>
      {spared || isBotDue(match) ? (
        <IconButton Icon={FastForward} label={t`Skip the bots’ turns`} onClick={() => skipBots(match, askEveryTime)} />
      ) : (
        hintsAllowed && (
          <HintButton match={dealt} coach={deck.coach} hintFor={(seat) => hintFor(dealer, position, seat)} />
        )
      )}
      {frame.tools}
    </>
  );

  return (
    <MatchFrameContext.Provider value={{ ...frame, tools, cover: coverControl }}>
      <deck.Deck match={dealt} />
    </MatchFrameContext.Provider>
  );
}

function Cover({ person, onLift }: { readonly person: Person; onLift(): void }): JSX.Element {
  return (
    <section class="cover" aria-label={t`Cover`}>
      <p style={{ '--letters': person.name.length }}>
        {rich(msg`<small>Pass the phone to</small> <name>${{ player: person.name }}</name>`, {
          small: (words) => <span class="small quiet">{words}</span>,
          name: () => <PersonName person={person} class="display" />,
        })}
      </p>
      <Button kind="primary" Icon={Eye} onClick={onLift}>
        {t`Show my cards`}
      </Button>
    </section>
  );
}
