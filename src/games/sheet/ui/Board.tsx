import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { dotted } from '../../../ui/words';
import type { SheetTypes } from '../rules/sheet';
import { sidesOf } from '../rules/sides';
import { Grid } from './Grid';
import { SideFace } from './WinnerChoice';
import { leadText, turnText } from './wording';

/** For guests and watchers: the sheet, or who plays with whom where no score is kept. */
export function Board({ match }: { readonly match: Onlooker<SheetTypes> }): JSX.Element {
  const { state, name } = match;
  const heading = dotted(leadText(state, name), turnText(state, name));
  const sides = sidesOf(state).filter(({ left }) => !left);
  return (
    <>
      {heading && <h2>{heading}</h2>}
      {state.options.pickWinner ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
        <ul class="winner-sides" style={{ '--columns': 2 }} data-others tabIndex={0}>
          {sides.map((side) => (
            <li key={side.seat}>
              <SideFace match={match} side={side} />
            </li>
          ))}
        </ul>
      ) : (
        <Grid match={match} />
      )}
    </>
  );
}
