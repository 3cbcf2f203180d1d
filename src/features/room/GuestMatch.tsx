import { t } from '@lingui/core/macro';
import { Ellipsis, Eye, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HintButton } from '../../game-kit/coach/HintButton';
import { FinalScreen } from '../../game-kit/FinalScreen';
import { LatestLine } from '../../game-kit/LatestLine';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import { explain } from '../../game-kit/refusal-wording';
import { loadGame } from '../../match/load-game';
import { awaitedSeats } from '../../net/awaited-seats';
import type { Guest } from '../../net/guest/guest';
import type { View } from '../../net/protocol/view';
import { Avatar } from '../../ui/Avatar';
import { IconButton } from '../../ui/Button';
import { useLoaded } from '../../ui/Lazy';
import { MuteButton } from '../../ui/MuteButton';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { dotted, titleText } from '../../ui/words';
import { BoardScreen, GuestBoard } from './GuestBoard';
import { GuestMenu } from './GuestMenu';
import { GuestResult } from './GuestResult';
import { deckMatchOf, playableOf, unanswered } from './guest-match-props';
import { TelevisionMatch, useIsTelevision } from './television/TelevisionMatch';
import { lastChangeText, seatingFrom, takenBackText, waitingText } from './view-wording';
import { describeDisconnect, describeOutage } from './wording';
import './guest-match.css';

interface GuestProps {
  readonly guest: Guest;
  readonly view: View;
}

export function GuestMatch({ guest, view }: GuestProps): JSX.Element {
  const digital = view.deck !== null;
  const loaded = useLoaded(() => loadGame(view.game, digital), `${view.game} ${digital}`);
  if (loaded === null) throw new Error(describeDisconnect('other-version').text);
  return loaded ? (
    <Match key={view.match} guest={guest} view={view} loaded={loaded} />
  ) : (
    <Screen title={titleText(view.title)} back="#/" />
  );
}

function Match({ guest, view, loaded }: GuestProps & { readonly loaded: LoadedGame }): JSX.Element {
  const { announce, cue, toast } = useServices();
  const [menu, setMenu] = useState(false);
  const { seat, deck, ending, lastStep } = view;
  const lastChange = lastChangeText(loaded, view);
  const match = playableOf(guest, view);
  const awaited = awaitedSeats(loaded.ruleSet.referee, view.state, deck?.waitingFor ?? null);
  const myTurn = seat !== 'watcher' && awaited.includes(seat);
  const television = useIsTelevision() && seat === 'watcher';
  const refusal = guest.refusal.value;
  const takenBack = takenBackText(view);
  const [waiting] = unanswered(guest, view);

  useEffect(() => {
    if (myTurn) cue('turn');
  }, [myTurn]);
  useEffect(() => {
    if (lastStep) announce(dotted(lastChange, myTurn && t`Your turn`));
  }, [lastStep?.id]);
  useEffect(() => {
    if (takenBack) announce(takenBack);
  }, [takenBack]);
  useEffect(() => {
    if (refusal) toast(explain(loaded, refusal, match.name).text);
    guest.refusal.value = null;
  }, [refusal]);

  const news = takenBack ? <strong class="room-taken-back">{takenBack}</strong> : lastChange;
  const latest = <LatestLine text={guest.sending.value ? t`Sending…` : news} />;
  const frame: MatchFrame = {
    title: titleText(view.title),
    tools: (
      <>
        {!ending && deck?.hints && loaded.deck && (
          <HintButton
            match={deckMatchOf(guest, view, deck)}
            coach={loaded.deck.coach}
            hintFor={() => deck.hints?.own ?? null}
          />
        )}
        <MuteButton />
        <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => setMenu(true)} />
      </>
    ),
    cover: null,
    footer: (
      <div class="room-footer">
        {latest}
        <OwnSeat view={view} myTurn={myTurn} />
      </div>
    ),
    latest: (
      <div class="room-latest">
        {latest}
        {myTurn && <OwnSeat view={view} myTurn />}
      </div>
    ),
    busy: guest.sending.value && waiting?.kind === 'own-tap',
    // Only the table phone can undo.
    undo: null,
  };
  return (
    <div class={seat === 'watcher' ? 'page room-watcher' : 'page'} data-accent={loaded.accent}>
      <MatchFrameContext.Provider value={frame}>
        {television ? (
          <TelevisionMatch guest={guest} view={view} loaded={loaded} />
        ) : ending ? (
          <FinalScreen deck={loaded.deck} match={match} view={deck?.view}>
            <GuestResult guest={guest} loaded={loaded} match={match} ending={ending} />
          </FinalScreen>
        ) : deck && loaded.deck ? (
          <loaded.deck.Deck key={seat} match={deckMatchOf(guest, view, deck)} />
        ) : seat === 'watcher' ? (
          <BoardScreen loaded={loaded} match={match} />
        ) : (
          <GuestBoard guest={guest} view={view} loaded={loaded} seat={seat} />
        )}
      </MatchFrameContext.Provider>
      <ConnectionWarning guest={guest} waiting={waiting && waitingText(loaded, view, waiting)} />
      {menu && <GuestMenu guest={guest} view={view} onClose={() => setMenu(false)} />}
    </div>
  );
}

/** Whose phone this is. */
function OwnSeat({ view: { seat, lineup }, myTurn }: { readonly view: View; readonly myTurn: boolean }): JSX.Element {
  const person = seat === 'watcher' ? null : seatingFrom(lineup).person(seat);
  return (
    <span class={myTurn ? 'room-me room-my-turn' : 'room-me'}>
      {person ? <Avatar person={person} size={24} /> : <Eye size={18} aria-hidden />}
      <bdi class="one-line">{myTurn ? t`Your turn` : (person?.name ?? t`Watching`)}</bdi>
    </span>
  );
}

/** It appears after a moment, so that a quick reconnection goes unnoticed. */
function ConnectionWarning({
  guest,
  waiting,
}: {
  readonly guest: Guest;
  readonly waiting: string | undefined;
}): JSX.Element | null {
  const status = guest.status.value;
  if (status === 'live' || guest.disconnectReason.value) return null;
  return (
    <p class="room-outage room-delayed small" role="alert">
      <WifiOff size={18} aria-hidden />
      <span>
        {describeOutage(status)} {waiting && <span class="room-waiting">{waiting}</span>}
      </span>
    </p>
  );
}
