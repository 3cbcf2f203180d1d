import { plural, t } from '@lingui/core/macro';
import { Ellipsis, Plus, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameName } from '../../../games/screens';
import type { CurrentRoom, Room } from '../../../net/host/current-room';
import { keepAwake } from '../../../platform/wake-lock';
import { nightOf } from '../../../records/night';
import { setOwner } from '../../../storage/group-edits';
import { followHistory } from '../../../storage/history';
import { Button, IconButton } from '../../../ui/Button';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { Screen } from '../../../ui/Screen';
import { useServices, useStore } from '../../../ui/services';
import { matchCount } from '../../../ui/words';
import { CloseRoomDialog } from '../CloseRoomDialog';
import { GroupNews } from '../GroupNews';
import { Invite } from '../Invite';
import { PeopleHere } from '../PeopleHere';
import { LetAllIn, Requests, uncontestedRequests } from '../Requests';
import { AddPersonDialog } from './AddPersonDialog';
import { LobbyMenu } from './LobbyMenu';
import { PersonDialog } from './PersonDialog';
import { SendNightRow } from './sharing-rows';

interface LobbyProps {
  readonly current: CurrentRoom;
  readonly room: Room;
  /** The night has had its ceremony, so the room offers to close. */
  readonly offersToClose: boolean;
}

type LobbyDialog = 'menu' | 'add' | 'add-self' | { readonly player: string };

/** The table phone's view of its room: the code, who is here, who waits to be let in, and the way to the next game. */
export function Lobby({ current, room, offersToClose }: LobbyProps): JSX.Element {
  const { replace, toast } = useServices();
  const store = useStore();
  const group = store.groups.current.value;
  const [dialog, setDialog] = useState<LobbyDialog | null>(null);
  const { host } = room;
  const people = host.people.value;
  const me = people.findIndex(({ phone }) => phone === 'table');
  const watchers = host.connectedPhones.value.filter(({ watching }) => watching).length;
  const picked = dialog instanceof Object && people.find(({ player }) => player === dialog.player);
  const onClose = (): void => setDialog(null);
  useEffect(keepAwake, []);

  function closeRoom(): void {
    replace('#/');
    current.close();
  }

  function claim(player: string): void {
    host.roster.addPerson(player);
    setOwner(store, group.id, player).catch(() => toast(t`This phone could not save who you are.`));
  }

  return (
    <div class="page room-lobby">
      <Screen
        title={group.name || t`Room`}
        subtitle={t`Who is here tonight?`}
        back="#/"
        tools={<IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => setDialog('menu')} />}
        actions={
          <>
            <Button Icon={Plus} onClick={() => setDialog('add')}>
              {t`Someone with no phone`}
            </Button>
            {uncontestedRequests(host).length > 1 ? <LetAllIn host={host} /> : <NextStep room={room} />}
          </>
        }
      >
        <Invite host={host} advice={host.connectedPhones.value.length === 0 && <SendNightRow />} />
        {host.refusal.value === 'hosted-elsewhere' && <Button onClick={() => current.reopen()}>{t`Host here`}</Button>}
        <PeopleHere people={people} me={me < 0 ? null : me} onPick={(index) => setDialog(people[index] ?? null)}>
          {me < 0 && (
            <button type="button" class="room-person room-person-missing" onClick={() => setDialog('add-self')}>
              <Plus size={18} aria-hidden /> {t`Add yourself`}
            </button>
          )}
        </PeopleHere>
        <Requests room={room} />
        {watchers > 0 && (
          <p class="small quiet">
            {plural(watchers, { one: '# screen is watching.', other: '# screens are watching.' })}
          </p>
        )}
        <Tonight />
      </Screen>
      {dialog === 'menu' && <LobbyMenu room={room} onClose={onClose} onCloseRoom={closeRoom} />}
      {offersToClose && <CloseRoomDialog room={room} onConfirm={closeRoom} onClose={() => replace('#/room')} />}
      {dialog === 'add' && (
        <AddPersonDialog
          title={t`Who else is here?`}
          taken={people.map(({ player }) => player)}
          onPick={(player) => host.roster.addPerson(player)}
          onClose={onClose}
        />
      )}
      {dialog === 'add-self' && (
        <AddPersonDialog
          title={t`Who are you?`}
          taken={people.flatMap(({ player, phone }) => (phone === 'none' ? [] : [player]))}
          onPick={claim}
          onClose={onClose}
        />
      )}
      {picked && <PersonDialog host={host} person={picked} onClaim={() => claim(picked.player)} onClose={onClose} />}
    </div>
  );
}

function NextStep({ room: { match } }: { readonly room: Room }): JSX.Element {
  if (match?.result.value !== null) {
    return (
      <Button kind="primary" href="#/room/games">
        {t`Choose a game`}
      </Button>
    );
  }
  return (
    <div class="row">
      <Button kind="outline" href="#/room/games">
        {t`Another game`}
      </Button>
      <Button kind="primary" href={href('match', match.record.value.id)}>
        {t`Back to ${{ game: gameName(match.loaded.game.id) }}`}
      </Button>
    </div>
  );
}

function Tonight(): JSX.Element {
  const store = useStore();
  const night = nightOf(Date.now());
  const results = useMemo(() => followHistory(store, night), [night]).value?.results ?? [];
  return (
    <>
      {results.length > 0 && (
        <ListRow Icon={Trophy} title={t`Tonight`} note={matchCount(results.length)} href="#/tonight" />
      )}
      <GroupNews group={store.groups.currentId.value} results={results} />
    </>
  );
}
