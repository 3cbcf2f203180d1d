import type { ComponentChildren, JSX } from 'preact';
import { Avatar } from '../../ui/Avatar';
import type { Person } from '../../ui/person';
import './show.css';

interface ShowProps {
  /** The `Scores` beside it. Without them, what is happening has the whole screen. */
  readonly scores?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A match on a television: what is happening, and the scores. Everything in it is sized in em. */
export function Show({ scores, children }: ShowProps): JSX.Element {
  return (
    <div class="show">
      <div class="show-stage">{children}</div>
      {scores}
    </div>
  );
}

interface HeadlineProps {
  readonly text: string;
  /** Above it. */
  readonly label?: string | undefined;
  /** Whose avatar stands above it. */
  readonly person?: Person | undefined;
}

/** The largest words on a television. They slide in when they change. */
export function Headline({ text, label, person }: HeadlineProps): JSX.Element {
  return (
    <div key={text} class="show-headline">
      {person && <Avatar person={person} />}
      {label && <p class="quiet">{label}</p>}
      <h2 style={{ '--letters': text.length }}>
        <bdi>{text}</bdi>
      </h2>
    </div>
  );
}
