import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../../engine/text';
import { usualRelay } from '../../../net/relay-address';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { renameGroup, setOwner, shareGroup } from '../../../storage/group-edits';
import type { Group } from '../../../storage/groups';
import { readHistory } from '../../../storage/history';
import type { Store } from '../../../storage/store';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { QrCode } from '../../../ui/QrCode';
import { Screen } from '../../../ui/Screen';
import { useStore } from '../../../ui/services';
import { isolated } from '../../../ui/words';
import { addressForLinks, isLoopbackAddress, relayAt } from '../addresses';
import { LinkActions, LoopbackNote } from '../LinkActions';
import { OnlinePhones } from '../Phones';
import { enrolOwner, initialOwner, OwnerField } from '../people/OwnerField';
import { playersIn } from '../people/who-is-who';
import { useEdit } from '../use-edit';
import { useGroupPlayers } from '../use-group-players';
import { MOST_PLAYERS, writeInvitation } from './link';

/** `#/groups/invite`: the current group's invitation. A group that is not yet shared is named first. */
export function InvitePage(): JSX.Element {
  const group = useStore().groups.current.value;
  return group.key ? <Invitation group={group} secret={group.key} /> : <StartSharing group={group} />;
}

function StartSharing({ group }: { readonly group: Group }): JSX.Element {
  const store = useStore();
  const players = useGroupPlayers();
  const [busy, edit] = useEdit();
  const [name, setName] = useState(group.name);
  const [owner, chooseOwner] = useState(() => initialOwner(group, store.players));

  const share = (): void =>
    edit(async () => {
      const relay = await relayAt(usualRelay());
      const id = await renameGroup(store, group.id, tidy(name) || t`Game nights`);
      await setOwner(store, id, enrolOwner(store.players, owner));
      await shareGroup(store, id, relay?.url);
    });

  return (
    <Screen
      title={t`Invite friends`}
      back="#/groups"
      busy={busy}
      actions={
        <Button kind="primary" onClick={share}>
          {t`Show the invitation`}
        </Button>
      }
    >
      <h2 class="group-headline">{t`One history on everyone’s phone`}</h2>
      <p class="quiet">
        {t`Those you invite become your group. They get every finished match of this history, and can add and correct matches too. There is no account, and no server keeps anything.`}
      </p>
      <TextField
        label={t`Name of the group`}
        value={name}
        placeholder={t`Game nights`}
        maxLength={MAX_NAME_LENGTH}
        onInput={setName}
      />
      {players && <OwnerField players={players} owner={owner} onChange={chooseOwner} />}
    </Screen>
  );
}

async function invitationLink(store: Store, { id, name, relay, owner }: Group, key: string): Promise<string | null> {
  const ids = [...(owner ? [owner] : []), ...playersIn(await readHistory(store))];
  const players = [...new Set(ids.flatMap((player) => store.players.find(player) ?? []))]
    .filter(({ deleted }) => !deleted)
    .slice(0, MOST_PLAYERS);
  const onLan = relay && isLoopbackAddress(relay) ? (await relayAt(relay))?.lanAddress : undefined;
  const route = writeInvitation({ id, name, key, relay: onLan ?? relay ?? null, players });
  return route.ok ? (await addressForLinks()) + route.value : null;
}

function Invitation({ group, secret }: { readonly group: Group; readonly secret: string }): JSX.Element {
  const store = useStore();
  const link = useLoaded(() => invitationLink(store, group, secret), JSON.stringify(group));
  const name = isolated(group.name);
  return (
    <Screen
      title={t`Invite friends`}
      subtitle={group.name}
      back="#/groups"
      actions={link && <LinkActions link={link} text={t`Join ${name} in Tableside`} />}
    >
      {link && (
        <>
          <div class="group-code group-code-small">
            <QrCode text={link} label={t`QR code of the invitation`} />
          </div>
          <p class="small">
            {t`Friends scan this or open the link. Anyone who has it can read and change the whole history, so send it to members only.`}
          </p>
          <OnlinePhones group={group} />
          <LoopbackNote link={link} />
        </>
      )}
    </Screen>
  );
}
