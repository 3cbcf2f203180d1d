import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Attendee } from '../../net/protocol/room-state';
import { Avatar, PersonName } from '../../ui/Avatar';
import { peopleFrom } from '../../ui/person';
import './people-here.css';

interface PeopleHereProps {
  readonly people: readonly Attendee[];
  /** Which of them holds this phone. */
  readonly me: number | null;
  /** Makes each of them a button. */
  readonly onPick?: (index: number) => void;
  /** A last tile. */
  readonly children?: ComponentChildren;
}

function phoneText(phone: Attendee['phone']): string {
  return { table: t`table phone`, connected: t`own phone`, away: t`phone away`, none: t`no phone` }[phone];
}

export function PeopleHere({ people, me, onPick, children }: PeopleHereProps): JSX.Element {
  return (
    <ol class="room-people" aria-label={t`Who is here`}>
      {peopleFrom(people).map((person, index) => {
        const phone = people[index]?.phone ?? 'none';
        const content = (
          <>
            <Avatar person={person} size={30} />
            <span class="room-person-words">
              <PersonName person={person} />{' '}
              <span class={phone === 'away' ? 'room-away' : 'quiet'}>
                {index === me ? t`this phone` : phoneText(phone)}
              </span>
            </span>
          </>
        );
        return (
          <li key={index}>
            {onPick ? (
              <button type="button" class="room-person" onClick={() => onPick(index)}>
                {content}
              </button>
            ) : (
              <span class="room-person">{content}</span>
            )}
          </li>
        );
      })}
      {children && <li>{children}</li>}
    </ol>
  );
}
