import { Ellipsis, Eye, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../../game-kit/loaded-game';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import { seatingOf } from '../../game-kit/match-props';
import { explain } from '../../game-kit/refusal-wording';
import { loadGame } from '../../match/load-game';
import { awaitedSeats } from '../../net/awaited';
import type { Guest } from '../../net/guest/guest';
import { deckMatchOf, playableOf } from '../../net/guest/playable';
import type { View } from '../../net/protocol/messages';
import { Avatar } from '../../ui/Avatar';
import { IconButton } from '../../ui/Button';
import { useLoaded } from '../../ui/Lazy';
import { MuteButton } from '../../ui/MuteButton';
import { announce, cue, toast } from '../../ui/old-globals';
import { Screen } from '../../ui/Screen';
import { useFillScreen } from './fill-screen';
import { GuestMenu } from './GuestMenu';
import { GuestResult } from './GuestResult';
import { GuestTable } from './GuestTable';
import { OUT_OF_TOUCH, PARTINGS } from './wording';

interface GuestProps {
  readonly guest: Guest;
  readonly view: View;
}

export function GuestMatch({ guest, view }: GuestProps): JSX.Element {
  const digital = view.deck !== null;
  const loaded = useLoaded(() => loadGame(view.game, digital), `${view.game} ${digital}`);
  if (loaded === null) throw new Error(PARTINGS['other-version'].text);
  return loaded ? (
    <Match key={view.match} guest={guest} view={view} loaded={loaded} />
  ) : (
    <Screen title={view.title} back="#/" />
  );
}

function Match({ guest, view, loaded }: GuestProps & { readonly loaded: LoadedGame }): JSX.Element {
  const [menu, setMenu] = useState(false);
  const { place, deck, ending, lastStep, latest } = view;
  const match = playableOf(guest, view);
  const awaited = awaitedSeats(loaded.ruleSet.referee, view.state, deck?.waitingFor ?? null);
  const due = place !== 'watcher' && awaited.includes(place);
  const page = useFillScreen(place === 'watcher');
  const refusal = guest.refusal.value;

  useEffect(() => {
    if (due) cue('turn');
  }, [due]);
  useEffect(() => {
    if (lastStep) announce([latest, due && 'Your turn'].filter(Boolean).join('. '));
  }, [lastStep?.id]);
  useEffect(() => {
    if (refusal) toast(explain(loaded, refusal, match.name).text);
    guest.refusal.value = null;
  }, [refusal]);

  const frame: MatchFrame = {
    title: view.title,
    tools: (
      <>
        <MuteButton />
        <IconButton Icon={Ellipsis} label="Menu" onClick={() => setMenu(true)} />
      </>
    ),
    cover: null,
    footer: <Footer guest={guest} view={view} due={due} />,
  };
  return (
    <div ref={page} class={place === 'watcher' ? 'page room-watcher' : 'page'} data-accent={loaded.accent}>
      <MatchFrameContext.Provider value={frame}>
        {ending ? (
          <GuestResult loaded={loaded} match={match} ending={ending} />
        ) : deck && loaded.deck ? (
          <loaded.deck.Deck key={place} match={deckMatchOf(guest, view, deck)} />
        ) : (
          <GuestTable loaded={loaded} match={match} />
        )}
      </MatchFrameContext.Provider>
      <Outage guest={guest} />
      {menu && <GuestMenu guest={guest} view={view} onClose={() => setMenu(false)} />}
    </div>
  );
}

/** Who this phone is, and what just happened. */
function Footer({ guest, view: { place, people, latest }, due }: GuestProps & { readonly due: boolean }): JSX.Element {
  const person = place === 'watcher' ? null : seatingOf(people).person(place);
  return (
    <div class="room-footer">
      <p class="small quiet">{guest.sending.value ? 'Sending…' : latest}</p>
      <span class={due ? 'room-me room-me-due' : 'room-me'}>
        {person ? <Avatar person={person} size={24} /> : <Eye size={18} aria-hidden />}
        <bdi class="one-line">{due ? 'Your turn' : (person?.name ?? 'Watching')}</bdi>
      </span>
    </div>
  );
}

/** It appears after a moment, so that a quick reconnection goes unnoticed. */
function Outage({ guest }: { readonly guest: Guest }): JSX.Element | null {
  const contact = guest.contact.value;
  if (contact === 'live' || guest.parting.value) return null;
  return (
    <p class="room-outage room-late small" role="alert">
      <WifiOff size={18} aria-hidden />
      {OUT_OF_TOUCH[contact]}
    </p>
  );
}
