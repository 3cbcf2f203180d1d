import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Guest, type Parting } from '../../net/guest/guest';
import { rememberVisit, visitTo } from '../../net/guest/last-visit';
import { onReturn } from '../../net/on-return';
import { codeOf } from '../../net/protocol/code';
import { keepAwake } from '../../platform/wake-lock';
import { Button } from '../../ui/Button';
import { replace } from '../../ui/old-globals';
import { Screen } from '../../ui/Screen';
import { Door } from './Door';
import { GuestMatch } from './GuestMatch';
import { OUT_OF_TOUCH, PARTINGS, spaced } from './wording';

/** One visit to a room, from the door to the parting. */
export function GuestRoom({ room, relay }: { readonly room: string; readonly relay: string }): JSX.Element {
  const [tries, setTries] = useState(0);
  const guest = useMemo(() => new Guest(visitTo(relay, room)), [tries]);
  useLayoutEffect(() => {
    const stops = [guest.visit.subscribe(rememberVisit), onReturn(() => guest.wake()), keepAwake(), () => guest.stop()];
    return () => {
      for (const stop of stops) stop();
    };
  }, [guest]);

  const title = `Room ${spaced(codeOf(room))}`;
  const shown = guest.shown.value;
  const parting = guest.parting.value;
  // A result stays up after the room has closed, so that it can still be kept.
  if (shown?.type === 'view' && (!parting || (parting === 'closed' && shown.ending))) {
    return <GuestMatch guest={guest} view={shown} />;
  }
  if (parting) return <Parted title={title} parting={parting} onRetry={() => setTries(tries + 1)} />;
  const contact = guest.contact.value;
  if (shown?.type === 'lobby' && contact === 'live') return <Door title={title} guest={guest} lobby={shown} />;
  return (
    <Screen title={title} back="#/">
      <div class="room-notice" role="status">
        <h2>Finding the table…</h2>
        {contact !== 'live' && <p class="quiet room-late">{OUT_OF_TOUCH[contact]}</p>}
      </div>
    </Screen>
  );
}

interface PartedProps {
  readonly title: string;
  readonly parting: Parting;
  onRetry(): void;
}

function Parted({ title, parting, onRetry }: PartedProps): JSX.Element {
  return (
    <Screen
      title={title}
      back="#/"
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => replace('#/')}>
            Home
          </Button>
          {parting === 'wrong-code' || parting === 'closed' ? (
            <Button kind="primary" onClick={() => replace('#/join')}>
              Type a code
            </Button>
          ) : (
            <Button kind="primary" onClick={onRetry}>
              Try again
            </Button>
          )}
        </div>
      }
    >
      <div class="room-notice" role="alert">
        <h2>{PARTINGS[parting].title}</h2>
        <p class="quiet">{PARTINGS[parting].text}</p>
      </div>
    </Screen>
  );
}
