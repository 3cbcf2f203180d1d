import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { clamp } from '../../engine/lists';
import { percent } from '../../ui/words';

/** An estimate is never rounded to a certainty. */
export function chanceText(chance: number): string {
  return percent(chance === 0 || chance === 1 ? chance : clamp(chance, 0.01, 0.99));
}

export function Reasons({ sentences }: { readonly sentences: readonly ComponentChildren[] }): JSX.Element {
  return (
    <p>
      {sentences.filter(Boolean).map((sentence, at) => (
        <Fragment key={at}>{sentence} </Fragment>
      ))}
    </p>
  );
}
