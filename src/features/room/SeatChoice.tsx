import { t } from '@lingui/core/macro';
import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { findScreens, gameName } from '../../games/screens';
import type { Guest } from '../../net/guest/guest';
import type { Lobby } from '../../net/protocol/view';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { seatingFrom } from './view-wording';

interface SeatChoiceProps {
  readonly title: string;
  readonly guest: Guest;
  readonly lobby: Lobby;
}

/** A newcomer says who they are, and waits for the table phone to let them in. */
export function SeatChoice({ title, guest, lobby }: SeatChoiceProps): JSX.Element {
  const { person, name } = seatingFrom(lobby.lineup);
  const { requestedSeat } = guest.session.value;
  const waiting = requestedSeat === 'watcher' || lobby.seats.some(({ seat }) => seat === requestedSeat);
  return (
    <div class="page" data-accent={findScreens(lobby.game)?.accent}>
      <Screen
        title={title}
        subtitle={gameName(lobby.game)}
        back="#/"
        actions={
          waiting ? (
            <Button kind="outline" onClick={() => guest.requestSeat(null)}>
              {t`Choose again`}
            </Button>
          ) : (
            <Button kind="outline" Icon={Tv} onClick={() => guest.requestSeat('watcher')}>
              {t`Just watch`}
            </Button>
          )
        }
      >
        {waiting ? (
          <div class="room-notice" role="status">
            {typeof requestedSeat === 'number' && <Avatar person={person(requestedSeat)} size={72} />}
            <h2>
              {typeof requestedSeat === 'number' ? t`Hello, ${{ player: name(requestedSeat) }}` : t`Ready to watch`}
            </h2>
            <p class="quiet">{t`Waiting for the table phone to let you in.`}</p>
          </div>
        ) : (
          <>
            <h2 class="room-question">{t`Who are you?`}</h2>
            <div class="room-choices">
              {lobby.seats.map(({ seat, taken }) => (
                <button key={seat} type="button" onClick={() => guest.requestSeat(seat)}>
                  <Avatar person={person(seat)} size={36} />
                  <span>
                    <bdi class="one-line">{person(seat).name}</bdi>{' '}
                    {taken && <span class="small quiet">{t`Already has a phone`}</span>}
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
