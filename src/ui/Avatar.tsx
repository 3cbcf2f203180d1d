import type { JSX } from 'preact';
import { fillOf, type Person } from './person';
import './avatar.css';

/** A disc with initials; a bot's is square. It stands beside a name, so screen readers skip it. */
export function Avatar({ person, size = 32 }: { readonly person: Person; readonly size?: number }): JSX.Element {
  return (
    <span
      class={person.bot ? 'avatar avatar-bot' : 'avatar'}
      style={{ background: fillOf(person), '--size': `${size}px` }}
      data-initials={person.initials}
      data-face={person.face}
      aria-hidden
    />
  );
}

/** An avatar and the name, cut short if it must be. */
export function NameTag({ person, size }: { readonly person: Person; readonly size?: number }): JSX.Element {
  return (
    <span class="name-tag">
      <Avatar person={person} size={size} />
      <PersonName person={person} />
    </span>
  );
}

/** A name on one line. If it must be cut, what tells it from the others stays in view. */
export function PersonName(props: { readonly person: Person; readonly class?: string }): JSX.Element {
  const { name, sharedStart } = props.person;
  return (
    <bdi class={`one-line ${props.class ?? ''}`}>
      {sharedStart ? (
        <span class="alike-name">
          <span class="unseen">{name}</span>
          <span aria-hidden data-start={sharedStart} data-rest={name.slice(sharedStart.length)} />
        </span>
      ) : (
        name
      )}
    </bdi>
  );
}
