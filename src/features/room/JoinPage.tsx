import { plural, t } from '@lingui/core/macro';
import { Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { storedSession } from '../../net/guest/stored-session';
import { CODE_LENGTH, CodeSchema, RoomIdSchema, readCode } from '../../net/protocol/code';
import { appAddress, readRelayAddress } from '../../net/relay-address';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { GuestRoom } from './GuestRoom';
import { WithRelay } from './WithRelay';
import { describeRelayFailure, formatCode } from './wording';
import './room.css';

/** `#/join` asks for a code. `#/join/<code or id>` joins, and a third part may name the relay. */
export function JoinPage({ path: [typed, relayAddress] }: { readonly path: readonly string[] }): JSX.Element {
  const room = readCode(typed ?? '');
  const relay = readRelayAddress(relayAddress ?? appAddress(), appAddress());
  const valid = v.is(RoomIdSchema, room) || v.is(CodeSchema, room);
  if (valid && relay.ok) return <GuestRoom key={room + relay.value} room={room} relay={relay.value} />;

  const last = storedSession();
  return (
    <Screen title={t`Join a room`} back="#/">
      {typed && (
        <p role="alert">
          {relay.ok ? t`That link is not complete. Scan it again, or type the code.` : describeRelayFailure(relay)}
        </p>
      )}
      {last?.token && (
        <ListRow
          Icon={Undo2}
          title={t`Back to room ${{ code: formatCode(last.room) }}`}
          href={routeTo(last.room, last.relay)}
        />
      )}
      <p class="quiet">
        {t`On the table phone (the one that keeps the score), open the match’s menu and tap Room. Scan the QR code with your camera, or type the room’s code here.`}
      </p>
      <WithRelay>{({ url }) => <CodeForm relay={url} />}</WithRelay>
    </Screen>
  );
}

function routeTo(room: string, relay: string): string {
  return relay === appAddress() ? href('join', room) : href('join', room, relay);
}

function CodeForm({ relay }: { readonly relay: string }): JSX.Element {
  const { go } = useServices();
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  return (
    <form
      class="stack room-code-form"
      onSubmit={(event) => {
        event.preventDefault();
        const code = readCode(typed);
        if (v.is(CodeSchema, code)) go(routeTo(code, relay));
        else
          setError(
            plural(
              { length: CODE_LENGTH },
              {
                one: 'A code has # letter or digit, and never a U.',
                other: 'A code has # letters and digits, and never a U.',
              },
            ),
          );
      }}
    >
      <TextField label={t`Room code`} value={typed} maxLength={CODE_LENGTH + 2} error={error} onInput={setTyped} />
      <Button kind="primary" submit>
        {t`Join`}
      </Button>
    </form>
  );
}
