import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { seatingOf } from '../../game-kit/match-props';
import { findScreens, gameName } from '../../games/screens';
import type { Guest } from '../../net/guest/guest';
import type { Lobby } from '../../net/protocol/messages';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';

interface DoorProps {
  readonly title: string;
  readonly guest: Guest;
  readonly lobby: Lobby;
}

/** A newcomer says who they are, and waits for the table phone to let them in. */
export function Door({ title, guest, lobby }: DoorProps): JSX.Element {
  const { person, name } = seatingOf(lobby.people);
  const { wish } = guest.visit.value;
  const waiting = wish === 'watcher' || lobby.seats.some(({ seat }) => seat === wish);
  return (
    <div class="page" data-accent={findScreens(lobby.game)?.accent}>
      <Screen
        title={title}
        subtitle={gameName(lobby.game)}
        back="#/"
        actions={
          waiting ? (
            <Button kind="outline" onClick={() => guest.ask(null)}>
              Choose again
            </Button>
          ) : (
            <Button kind="outline" Icon={Tv} onClick={() => guest.ask('watcher')}>
              Just watch
            </Button>
          )
        }
      >
        {waiting ? (
          <div class="room-notice" role="status">
            {typeof wish === 'number' && <Avatar person={person(wish)} size={72} />}
            <h2>{typeof wish === 'number' ? `Hello, ${name(wish)}` : 'Ready to watch'}</h2>
            <p class="quiet">Waiting for the table phone to let you in.</p>
          </div>
        ) : (
          <>
            <h2 class="room-question">Who are you?</h2>
            <div class="room-choices">
              {lobby.seats.map(({ seat, taken }) => (
                <button key={seat} type="button" onClick={() => guest.ask(seat)}>
                  <Avatar person={person(seat)} size={36} />
                  <span>
                    <bdi class="one-line">{person(seat).name}</bdi>{' '}
                    {taken && <span class="small quiet">Has a phone</span>}
                  </span>
                </button>
              ))}
            </div>
          </>
        )}
      </Screen>
    </div>
  );
}
