import { t } from '@lingui/core/macro';
import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { tidy } from '../../engine/text';
import { findScreens, gameName } from '../../games/screens';
import type { Guest } from '../../net/guest/guest';
import type { Lobby } from '../../net/protocol/room-state';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { type Person, peopleFrom } from '../../ui/person';
import { Screen } from '../../ui/Screen';
import { isolated } from '../../ui/words';
import { OwnNameForm } from './OwnNameForm';
import { seatingFrom } from './view-wording';

interface WhoAreYouProps {
  readonly title: string;
  readonly guest: Guest;
  readonly lobby: Lobby;
}

interface Choice {
  readonly person: Person;
  readonly taken: boolean;
  readonly chosen: boolean;
  choose(): void;
}

/** The match's seats, and then everyone else who is here but the table phone's owner. */
function choicesIn(guest: Guest, lobby: Lobby): Choice[] {
  const { requestedSeat, name } = guest.session.value;
  const seating = seatingFrom(lobby.lineup);
  const others = lobby.people.filter(({ phone }) => phone !== 'table');
  return [
    ...lobby.seats.map(({ seat, taken }) => ({
      person: seating.person(seat),
      taken,
      chosen: seat === requestedSeat,
      choose: () => guest.requestSeat(seat),
    })),
    ...peopleFrom(others).map((person, at) => ({
      person,
      taken: others[at]?.phone === 'connected',
      chosen: person.name === name,
      choose: () => guest.requestName(tidy(person.name, MAX_NAME_LENGTH)),
    })),
  ];
}

/** A newcomer taps or types their name, and waits for the table phone to let them in. */
export function WhoAreYou({ title, guest, lobby }: WhoAreYouProps): JSX.Element {
  const { requestedSeat, name } = guest.session.value;
  const choices = choicesIn(guest, lobby);
  const [typed] = name === null ? [] : peopleFrom([{ name }]);
  const person = choices.find(({ chosen }) => chosen)?.person ?? typed;
  const waiting = person !== undefined || requestedSeat === 'watcher';
  const taken = [
    ...choices.flatMap((choice) => (choice.taken ? [choice.person.name] : [])),
    ...lobby.people.flatMap((each) => (each.phone === 'table' ? [each.name] : [])),
  ];
  const form = (
    <OwnNameForm taken={taken} autoFocus={choices.length === 0} onSubmit={(own) => guest.requestName(own)} />
  );
  return (
    <div class="page" data-accent={lobby.game === null ? undefined : findScreens(lobby.game)?.accent}>
      <Screen
        title={title}
        subtitle={lobby.game === null ? undefined : gameName(lobby.game)}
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
            {person && <Avatar person={person} size={72} />}
            <h2>{person ? t`Hello, ${{ player: isolated(person.name) }}` : t`Ready to watch`}</h2>
            <p class="quiet">{t`Waiting for the table phone to let you in.`}</p>
          </div>
        ) : (
          <>
            <h2 class="room-question">{t`Who are you?`}</h2>
            {lobby.game === null && form}
            {lobby.game === null && choices.length > 0 && <p class="small quiet">{t`Or tap your name.`}</p>}
            <div class="room-choices">
              {choices.map((choice, at) => (
                <button key={at} type="button" onClick={choice.choose}>
                  <Avatar person={choice.person} size={36} />
                  <span>
                    <bdi class="one-line">{choice.person.name}</bdi>{' '}
                    {choice.taken && <span class="small quiet">{t`Already has a phone`}</span>}
                  </span>
                </button>
              ))}
            </div>
            {lobby.game !== null && form}
          </>
        )}
      </Screen>
    </div>
  );
}
