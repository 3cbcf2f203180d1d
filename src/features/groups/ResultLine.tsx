import type { JSX } from 'preact';
import { titleText } from '../../ui/words';

/** A match's title over a line about it, for a row that has something else at its end. */
export function ResultLine({ title, note }: { readonly title: string; readonly note: string }): JSX.Element {
  return (
    <span class="result-line">
      <b>
        <bdi>{titleText(title)}</bdi>
      </b>{' '}
      <span class="small quiet">{note}</span>
    </span>
  );
}
