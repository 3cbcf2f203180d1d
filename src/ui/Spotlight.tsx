import type { ComponentChildren, JSX } from 'preact';
import './spotlight.css';

interface SpotlightProps {
  /** "Asking", "Rolled a 7" */
  readonly label: string;
  readonly name: string;
  /** Stands at the side, such as the die. */
  readonly children?: ComponentChildren;
}

/** Whose turn it is, to be read from a metre away. */
export function Spotlight({ label, name, children }: SpotlightProps): JSX.Element {
  return (
    <div class="spotlight">
      <div class="spotlight-words">
        <p class="small quiet">{label}</p>
        <h2 key={name} style={{ '--letters': Math.max(name.length, 5) }}>
          <bdi>{name}</bdi>
        </h2>
      </div>
      {children}
    </div>
  );
}
