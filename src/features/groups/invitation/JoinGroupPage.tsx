import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nameKey } from '../../../engine/text';
import { appAddress } from '../../../net/relay-address';
import { readOwnName } from '../../../platform/own-name';
import type { Player } from '../../../records/schemas';
import { stamperOf } from '../../../storage/everything';
import { setOwner } from '../../../storage/group-edits';
import { Button } from '../../../ui/Button';
import { shortDate } from '../../../ui/dates';
import { Segmented } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { Screen } from '../../../ui/Screen';
import { useServices, useStore } from '../../../ui/services';
import { isolated, listOf } from '../../../ui/words';
import { hostOf } from '../addresses';
import { InstalledAppNote } from '../InstalledAppNote';
import { LinkRefused } from '../LinkRefused';
import { enrolOwner, type Owner, OwnerField } from '../people/OwnerField';
import { WhoIsWho } from '../people/WhoIsWho';
import { type Answers, answerFor, newcomersIn, playersIn, rowsForAnswers } from '../people/who-is-who';
import { useEdit } from '../use-edit';
import { acceptInvitation, type JoinSituation, type OwnHistory, readJoinSituation, relayFor } from './join';
import { type InvitationLink, readInvitation } from './link';

/** `#/groups/join/…`: shows what accepting an invitation would share, and joins on a tap. */
export function JoinGroupPage({ link }: { readonly link: string }): JSX.Element {
  const store = useStore();
  const read = useMemo(() => readInvitation(link), [link]);
  const loaded = useLoaded(
    async () => (read.ok ? Promise.all([readJoinSituation(store, read.value), relayFor(read.value)]) : undefined),
    link,
  );
  if (!read.ok) return <LinkRefused fault={read.reason} />;
  if (!loaded) return <Screen title={t`An invitation`} back="#/" />;
  const [situation, relay] = loaded;
  return <Preview invitation={{ ...read.value, relay }} situation={situation} />;
}

interface PreviewProps {
  readonly invitation: InvitationLink;
  readonly situation: JoinSituation;
}

function Preview({ invitation, situation }: PreviewProps): JSX.Element {
  const store = useStore();
  const { replace } = useServices();
  const { players, known, knownResults, own, blank } = situation;
  const [busy, edit] = useEdit();
  // A member who kept a history apart has decided already.
  const [sharing, setSharing] = useState(!known?.key && (own?.inCommon ?? 0) > 0);
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [owner, chooseOwner] = useState<Owner>(() => {
    const name = store.players.find((known ?? own?.group ?? blank)?.owner ?? '')?.name ?? readOwnName();
    const listed = name && invitation.players.find((player) => nameKey(player.name) === nameKey(name));
    return listed ? { player: listed.id } : name ? { typed: name } : null;
  });

  const brought = sharing ? own : undefined;
  const newcomers = useMemo(() => newcomersIn(players, invitation.players), []);
  const invited = new Set(invitation.players.map(({ id }) => store.players.identify.value(id)));
  const ownPlayers = playersIn(brought?.results ?? []).flatMap((id) => store.players.find(id) ?? []);
  const candidates = ownPlayers.filter(({ id }) => !invited.has(id));
  const notInGroup = candidates.filter(({ id }) => !newcomers.some((newcomer) => answerFor(newcomer, answers) === id));

  const join = (): void =>
    edit(async () => {
      const answered = brought
        ? rowsForAnswers(players, invitation.players, answers, 'their-names', stamperOf(store))
        : [];
      await acceptInvitation(store, invitation, answered, brought?.group ?? blank);
      await setOwner(store, invitation.id, enrolOwner(store.players, owner));
      // The link holds the key, so it must not stay in the browser's list of pages.
      replace('#/groups');
    });

  const group = isolated(invitation.name);
  const newKey = known?.key !== undefined && known.key !== invitation.key;
  return (
    <Screen
      title={t`An invitation`}
      back="#/"
      busy={busy}
      actions={
        <Button kind="primary" onClick={join}>
          {newKey ? t`Use this key` : known?.key ? t`Open the group` : t`Join the group`}
        </Button>
      }
    >
      <InstalledAppNote />
      <h2 class="group-headline">{known?.key ? t`You are in ${group}` : t`Join ${group}`}</h2>
      {newKey ? (
        <p>
          {t`This invitation has a different key from this phone’s. Use it only if a member you trust has just changed the key: everyone who has it gets the whole history, and phones with the other key stop syncing with you.`}
        </p>
      ) : (
        <p class="quiet">{t`Members’ phones keep the same history. Matches that you finish in this group go to all of them.`}</p>
      )}
      <OwnerField players={[...invitation.players, ...notInGroup]} owner={owner} onChange={chooseOwner} />
      {!known?.key && knownResults.length > 0 && (
        <p class="small">
          {plural(
            { matches: knownResults.length },
            {
              one: 'This phone has # match of this group already. Members who lack it will get it.',
              other: 'This phone has # matches of this group already. Members who lack them will get them.',
            },
          )}
        </p>
      )}
      {own && <ShareChoice own={own} players={ownPlayers} sharing={sharing} onChange={setSharing} />}
      <WhoIsWho newcomers={newcomers} candidates={candidates} answers={answers} onChange={setAnswers} />
      {invitation.relay && invitation.relay !== appAddress() && (
        <p class="small quiet">
          {t`This phone will sync through ${{ host: hostOf(invitation.relay) }}, which cannot read what it passes on.`}
        </p>
      )}
    </Screen>
  );
}

interface ShareChoiceProps {
  readonly own: OwnHistory;
  readonly players: readonly Player[];
  readonly sharing: boolean;
  onChange(sharing: boolean): void;
}

function ShareChoice({ own: { group, results }, players, sharing, onChange }: ShareChoiceProps): JSX.Element {
  const matches = results.length;
  const [name, since] = [isolated(group.name), shortDate(results[0]?.night ?? '')];
  const names = listOf(players.map((player) => isolated(player.name)));
  const shared = plural(matches, {
    one: `Every member gets your match of ${since}, with its notes.`,
    other: `Every member gets # matches from ${since} on, with their notes.`,
  });
  return (
    <div>
      <Segmented
        label={
          name
            ? plural(matches, { one: `Your match in ${name}`, other: `Your # matches in ${name}` })
            : plural(matches, { one: 'Your own match', other: 'Your own # matches' })
        }
        choices={[
          { value: true, label: t`Share with the group` },
          { value: false, label: t`Keep apart` },
        ]}
        value={sharing}
        note={sharing ? shared : t`This phone keeps two histories, and you switch between them in History.`}
        onChange={onChange}
      />
      {names && <p class="field-note">{t`They also get these names: ${names}.`}</p>}
    </div>
  );
}
