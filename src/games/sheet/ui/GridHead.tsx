import { t } from '@lingui/core/macro';
import { Crown, Layers2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { PersonName } from '../../../ui/Avatar';
import { inkOf } from '../../../ui/person';
import { ordinal } from '../../../ui/words';
import { hasRounds } from '../rules/options';
import { totalOf, whoseDeal } from '../rules/scores';
import type { ScoreSheet, SheetTypes } from '../rules/sheet';
import { columnsOf, kindOf, sharesBoxes, sidesOf } from '../rules/sides';
import { memberNames, sidePerson } from './side-names';
import { liveOrder, pointsText } from './wording';

interface GridHeadProps {
  readonly match: Onlooker<SheetTypes>;
}

export function boxText(points: number | null | undefined): string {
  return points === undefined ? '' : points === null ? '–' : pointsText(points);
}

function teammatesScoreApart(sheet: ScoreSheet): boolean {
  return kindOf(sheet) === 'teams' && !sharesBoxes(sheet);
}

/** The ordinal is drawn by the stylesheet, so that a column is called by its name and total. */
function Place({ place }: { readonly place: number | undefined }): JSX.Element | null {
  if (place === undefined) return null;
  return (
    <span class="score-place" role="img" aria-label={ordinal(place)} data-place={ordinal(place)}>
      {place === 1 && <Crown size={13} aria-hidden />}
    </span>
  );
}

/** Over each column: its place as the scores stand, the deal, the name and the total. */
export function GridHead({ match }: GridHeadProps): JSX.Element {
  const { state } = match;
  const columns = columnsOf(state);
  const order = teammatesScoreApart(state) ? [] : liveOrder(state);
  const sums = columns.map((column) => boxText(totalOf(state.rounds, column)));
  const dealer = whoseDeal(state);
  return (
    // Boxes scroll beneath the totals and the names of the rows.
    <thead data-fanned style={{ '--letters': Math.max(...sums.map(({ length }) => length)) }}>
      <tr>
        <th scope="col">
          <span class="unseen">{hasRounds(state.options) ? t`Round` : t`Category`}</span>
        </th>
        {columns.map((column, at) => {
          const person = sidePerson(match, column);
          return (
            <th
              key={column.seats[0]}
              scope="col"
              class={order[column.seat] === 1 ? 'score-leader' : ''}
              style={{ '--own-ink': inkOf(person) }}
            >
              <span class="score-marks">
                <Place place={order[column.seat]} />
                {columns.length > 1 && column.seats.some((seat) => seat === dealer) && (
                  <Layers2 size={13} role="img" aria-label={t`Deals`} />
                )}
              </span>
              <PersonName person={person} />{' '}
              {column.seats.length > 1 && (
                <bdi class="score-members one-line">{memberNames(state, column, match.name)} </bdi>
              )}
              {column.left && <span class="small quiet">{t({ message: 'left', context: 'has left the match' })} </span>}
              <span class="display">{sums[at]}</span>
            </th>
          );
        })}
      </tr>
    </thead>
  );
}

/** The teams' totals, where each player has a column of their own. */
export function TeamTotals({ match }: GridHeadProps): JSX.Element | null {
  const { state } = match;
  if (!teammatesScoreApart(state)) return null;
  const order = liveOrder(state);
  return (
    <ul class="score-teams" aria-label={t`Teams`}>
      {sidesOf(state).map((side) => (
        <li
          key={side.seats[0]}
          class={order[side.seat] === 1 ? 'score-leader' : ''}
          style={{ flex: side.seats.length }}
        >
          <Place place={order[side.seat]} />
          <PersonName person={sidePerson(match, side)} />{' '}
          <span class="display">{boxText(totalOf(state.rounds, side))}</span>
        </li>
      ))}
    </ul>
  );
}
