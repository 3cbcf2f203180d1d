import type { MessageDescriptor } from '@lingui/core';
import type { ComponentChildren, JSX } from 'preact';
import { rich } from './rich-text';
import './spotlight.css';

type SpotlightProps = {
  /** What is shown large. Its length sets its size. */
  readonly name: string;
  /** Stands at the side, such as the die. */
  readonly children?: ComponentChildren;
} & (
  | {
      /** Stands alone above the name: "First to play". */
      readonly label: string;
    }
  | {
      /** A whole sentence, with the name in `<b>`: "Pass the phone to <b>Ada</b>". */
      readonly message: MessageDescriptor;
    }
);

/** Whose turn it is, to be read from a metre away. */
export function Spotlight(props: SpotlightProps): JSX.Element {
  const { name, children } = props;
  const large = (words: ComponentChildren): JSX.Element => <bdi class="spotlight-name">{words}</bdi>;
  return (
    <div class="spotlight">
      <div class="spotlight-words" style={{ '--letters': Math.max(name.length, 5) }}>
        {'label' in props && <p class="small quiet">{props.label}</p>}
        <h2 key={name}>{'message' in props ? <span>{rich(props.message, { b: large })}</span> : large(name)}</h2>
      </div>
      {children}
    </div>
  );
}
