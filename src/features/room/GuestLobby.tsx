import { t } from '@lingui/core/macro';
import { Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Guest } from '../../net/guest/guest';
import { groupOfRoom } from '../../net/guest/introduction';
import type { RoomState } from '../../net/protocol/room-state';
import { IconButton } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { useStore } from '../../ui/services';
import { isolated } from '../../ui/words';
import { GroupNews } from './GroupNews';
import { GuestMenu } from './GuestMenu';
import { InviteCard } from './Invite';
import { namesWithPhones, OwnNameForm } from './OwnNameForm';
import { PeopleHere } from './PeopleHere';
import { KeepAll, RoomResults } from './RoomResults';
import { describeOutage, roomTitle } from './wording';
import './guest-lobby.css';

/** Between matches: who is here, and the results so far. A watcher also shows the code, for those still to join. */
export function GuestLobby({ guest, room }: { readonly guest: Guest; readonly room: RoomState }): JSX.Element {
  const [menu, setMenu] = useState(false);
  const { people, me, code, watching } = room;
  const session = guest.session.value;
  const status = guest.status.value;
  const group = groupOfRoom(useStore(), guest);
  const name = me === null ? undefined : people[me]?.name;
  return (
    <div class={watching ? 'page room-watcher room-television-lobby' : 'page'}>
      <Screen
        title={group?.name || roomTitle(session.room)}
        subtitle={t`Who is here tonight?`}
        back="#/"
        tools={<IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => setMenu(true)} />}
      >
        <div class="stack room-welcome">
          {watching ? (
            <InviteCard identity={{ room: session.room, code }} relay={session.relay} />
          ) : (
            <h2 class="room-question">{name ? t`You are in, ${{ player: isolated(name) }}` : t`You are in`}</h2>
          )}
          <p class="quiet" role="status">
            {status === 'live' ? t`The table phone chooses the next game.` : describeOutage(status)}
          </p>
          {me === null && !watching && <NameRequest guest={guest} room={room} />}
        </div>
        <div class="stack room-night">
          <PeopleHere people={people} me={me} />
          <RoomResults guest={guest} />
          {(guest.results.value?.endings.length ?? 0) > 1 && <KeepAll guest={guest} />}
          {group && !watching && <GroupNews group={group.id} />}
        </div>
      </Screen>
      {menu && <GuestMenu guest={guest} view={null} onClose={() => setMenu(false)} />}
    </div>
  );
}

/** For a phone that came in through an unnamed seat. */
function NameRequest({ guest, room }: { readonly guest: Guest; readonly room: RoomState }): JSX.Element {
  if (guest.session.value.name !== null) return <p>{t`Waiting for the table phone to let you in.`}</p>;
  return (
    <>
      <p>{t`Give your name to be seated in every game.`}</p>
      <OwnNameForm taken={namesWithPhones(room)} autoFocus={false} onSubmit={(name) => guest.requestName(name)} />
    </>
  );
}
