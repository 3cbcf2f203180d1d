import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { tidy } from '../../engine/text';
import { appAddress, findRelay, type RelayFailure, readRelayAddress } from '../../net/relay-address';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import { createGroup, renameGroup, setOwner, setRelay } from '../../storage/group-edits';
import type { Group } from '../../storage/groups';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Switch, TextField } from '../../ui/fields';
import { useLoaded } from '../../ui/Lazy';
import { useStore } from '../../ui/services';
import { hostOf, relayAt } from './addresses';
import { enrolOwner, initialOwner, OwnerField } from './people/OwnerField';
import { useEdit } from './use-edit';
import { useGroupPlayers } from './use-group-players';

export interface GroupDialogProps {
  readonly group: Group;
  onClose(): void;
}

interface FormDialogProps {
  readonly title: string;
  readonly button: string;
  /** The dialog closes unless it gives false. */
  save(): Promise<unknown>;
  onClose(): void;
  readonly children: ComponentChildren;
}

function FormDialog({ title, button, save, onClose, children }: FormDialogProps): JSX.Element {
  const [busy, edit] = useEdit();
  const submit = (): void => edit(async () => (await save()) !== false && onClose());
  return (
    <Dialog
      title={title}
      onClose={onClose}
      actions={
        <Button kind="primary" disabled={busy} onClick={submit}>
          {button}
        </Button>
      }
    >
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}

interface NameFieldProps {
  readonly value: string;
  readonly missing: boolean;
  onInput(name: string): void;
}

function NameField({ value, missing, onInput }: NameFieldProps): JSX.Element {
  const error = missing && !tidy(value) ? t`Type a name for the group.` : undefined;
  return (
    <TextField label={t`Name of the group`} value={value} maxLength={MAX_NAME_LENGTH} error={error} onInput={onInput} />
  );
}

/** The group's name and, once it is shared, whose phone this is. */
export function NameDialog({ group, onClose }: GroupDialogProps): JSX.Element {
  const store = useStore();
  const players = useGroupPlayers();
  const [name, setName] = useState(group.name);
  const [tried, setTried] = useState(false);
  const [owner, chooseOwner] = useState(() => initialOwner(group, store.players));
  async function save(): Promise<unknown> {
    setTried(true);
    if (!tidy(name)) return false;
    return setOwner(store, await renameGroup(store, group.id, name), enrolOwner(store.players, owner));
  }
  return (
    <FormDialog title={t`Name the group`} button={t`Save`} save={save} onClose={onClose}>
      <NameField value={name} missing={tried} onInput={setName} />
      {group.key && players && <OwnerField players={players} owner={owner} onChange={chooseOwner} />}
    </FormDialog>
  );
}

export function NewGroupDialog({ onClose }: Pick<GroupDialogProps, 'onClose'>): JSX.Element {
  const store = useStore();
  const [name, setName] = useState('');
  const [tried, setTried] = useState(false);
  async function save(): Promise<unknown> {
    setTried(true);
    return tidy(name) !== '' && createGroup(store, name);
  }
  return (
    <FormDialog title={t`New group`} button={t`Make the group`} save={save} onClose={onClose}>
      <NameField value={name} missing={tried} onInput={setName} />
      <p class="small quiet">{t`It starts empty. New matches go to it until you switch groups in History.`}</p>
    </FormDialog>
  );
}

export function RelayDialog({ group, onClose }: GroupDialogProps): JSX.Element {
  const store = useStore();
  const [typed, setTyped] = useState(group.relay ?? '');
  const [error, setError] = useState<string>();
  const ownRelay = useLoaded(() => relayAt(appAddress()));
  async function save(): Promise<unknown> {
    if (typed === group.relay) return true;
    if (!typed.trim()) return setRelay(store, group.id, null);
    const address = readRelayAddress(typed, appAddress());
    const found = address.ok ? await findRelay(address.value) : address;
    if (found.ok) return setRelay(store, group.id, found.value.url);
    setError(describeRelayFailure(found));
    return false;
  }
  return (
    <FormDialog title={t`Relay`} button={t`Save`} save={save} onClose={onClose}>
      <p class="small quiet">
        {t`A relay is a Tableside server that passes messages between phones. It keeps nothing and cannot read them. All members must use the same one. Without one, share by links and files.`}
      </p>
      {/* A page from a Tableside server may connect to that server alone. */}
      {ownRelay && (
        <Switch
          label={t`Sync through ${{ host: hostOf(ownRelay.url) }}`}
          checked={typed === ownRelay.url}
          onChange={(on) => setTyped(on ? ownRelay.url : '')}
        />
      )}
      {ownRelay === null && (
        <TextField
          label={t`Address of a relay`}
          placeholder={t`https://…`}
          value={typed}
          error={error}
          onInput={setTyped}
        />
      )}
    </FormDialog>
  );
}

function describeRelayFailure(failure: RelayFailure): string {
  if (failure.reason === 'bad-address') return t`That is not a web address.`;
  const { hostname } = failure;
  switch (failure.reason) {
    case 'http-from-https':
      return t`This page uses https, so the browser will not let it reach ${hostname} without https.`;
    case 'unreachable':
    case 'no-relay':
      return t`No relay answers at ${hostname}.`;
    case 'other-version':
      return t`The relay at ${hostname} runs another version of Tableside.`;
  }
}
