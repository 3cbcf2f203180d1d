import { plural, t } from '@lingui/core/macro';
import { ScanLine, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { CurrentVisit } from '../../net/guest/current-visit';
import { storedSession } from '../../net/guest/stored-session';
import { CODE_LENGTH, CodeSchema, RoomIdSchema, readCode } from '../../net/protocol/code';
import { appAddress, readRelayAddress } from '../../net/relay-address';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { ListRow } from '../../ui/ListRow';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import { GuestRoom } from './GuestRoom';
import { joinRoute } from './join-route';
import { WithRelay } from './WithRelay';
import { describeRelayFailure, formatCode } from './wording';
import './room.css';

interface JoinPageProps {
  readonly path: readonly string[];
  readonly visit: CurrentVisit;
}

/** `#/join` asks for a code. `#/join/<code or id>` joins, and a third part may name the relay. */
export function JoinPage({ path: [typed, relayAddress], visit }: JoinPageProps): JSX.Element {
  const room = readCode(typed ?? '');
  const relay = readRelayAddress(relayAddress ?? appAddress(), appAddress());
  const valid = v.is(RoomIdSchema, room) || v.is(CodeSchema, room);
  if (valid && relay.ok) return <GuestRoom key={room + relay.value} visit={visit} room={room} relay={relay.value} />;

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
          href={joinRoute(last.room, last.relay)}
        />
      )}
      <p class="quiet">
        {t`Whoever keeps the score taps Open a room on their phone. Scan its QR code with your camera, or type its code here.`}
      </p>
      <ListRow Icon={ScanLine} title={t`Scan a code or paste a link`} href="#/groups/scan" />
      <WithRelay>{({ url }) => <CodeForm relay={url} />}</WithRelay>
    </Screen>
  );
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
        if (v.is(CodeSchema, code)) go(joinRoute(code, relay));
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
