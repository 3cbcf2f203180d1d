import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { lastVisit } from '../../net/guest/last-visit';
import { CODE_LENGTH, CodeSchema, codeOf, RoomIdSchema, readCode } from '../../net/protocol/code';
import { appAddress, readRelayAddress } from '../../net/relay-address';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { go } from '../../ui/old-globals';
import { Screen } from '../../ui/Screen';
import { GuestRoom } from './GuestRoom';
import { WithRelay } from './WithRelay';
import { spaced } from './wording';
import './room.css';

/** `#/join` asks for a code. `#/join/<code or id>` goes in, through the relay that may follow as a third part. */
export function JoinPage({ path: [typed, through] }: { readonly path: readonly string[] }): JSX.Element {
  const room = readCode(typed ?? '');
  const relay = readRelayAddress(through ?? appAddress(), appAddress());
  const whole = v.is(RoomIdSchema, room) || v.is(CodeSchema, room);
  if (whole && relay.ok) return <GuestRoom key={room + relay.value} room={room} relay={relay.value} />;

  const last = lastVisit();
  return (
    <Screen title="Join a room" back="#/">
      {typed && (
        <p role="alert">{relay.ok ? 'That link is not complete. Scan it again, or type the code.' : relay.message}</p>
      )}
      {last?.token && (
        <ListRow
          Icon={Undo2}
          title={`Back to room ${spaced(codeOf(last.room))}`}
          href={routeTo(last.room, last.relay)}
        />
      )}
      <p class="quiet">
        On the table phone, open a match’s menu and tap Room. Scan its QR code with your camera, or type its code here.
      </p>
      <WithRelay>{({ url }) => <CodeForm relay={url} />}</WithRelay>
    </Screen>
  );
}

function routeTo(room: string, relay: string): string {
  return relay === appAddress() ? href('join', room) : href('join', room, relay);
}

function CodeForm({ relay }: { readonly relay: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  return (
    <form
      class="stack room-code-form"
      onSubmit={(event) => {
        event.preventDefault();
        const code = readCode(typed);
        if (v.is(CodeSchema, code)) go(routeTo(code, relay));
        else setError(`A code has ${CODE_LENGTH} letters and digits, and never a U.`);
      }}
    >
      <TextField label="Room code" value={typed} maxLength={CODE_LENGTH + 2} error={error} onInput={setTyped} />
      <Button kind="primary" submit>
        Join
      </Button>
    </form>
  );
}
