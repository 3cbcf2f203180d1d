import { t } from '@lingui/core/macro';
import { placesOf } from '../../engine/places';
import { finishingOrder, rank } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';
import type { WinTotal } from '../../records/statistics/win-totals';
import type { Person } from '../person';
import { NOBODY } from '../person';
import { formatNumber, isolated, listOf } from '../words';
import { winCount } from './wording';

/** A row of a results table, on screen or in a picture. */
export interface PlaceRow {
  readonly person: Person;
  readonly player: string | null;
  /** Null if the result does not say. */
  readonly place: number | null;
  readonly winner: boolean;
  readonly figure: string;
}

/** A match's seats, first to last. `people` are by seat. */
export function matchPlaceRows(result: ResultRecord, people: readonly Person[]): PlaceRow[] {
  const [order, finishes] = [finishingOrder(result, 'picked'), rank(result, 'picked')];
  const over = result.status !== 'abandoned';
  return result.seats
    .map((sitter, seat) => ({ ...sitter, seat }))
    .sort((one, other) => (order[one.seat] ?? 0) - (order[other.seat] ?? 0))
    .map(({ player, seat, score }) => ({
      person: people[seat] ?? NOBODY,
      player,
      place: over ? (finishes[seat]?.place ?? null) : null,
      winner: over && finishes[seat]?.winner === true,
      figure: score === null ? '' : formatNumber(score),
    }));
}

/** A night's players, the most wins first. `people` are in the same order. */
export function nightPlaceRows(winTotals: readonly WinTotal[], people: readonly Person[]): PlaceRow[] {
  const places = placesOf(winTotals.map(({ wins }) => [-wins]));
  return winTotals.map(({ player, wins }, index) => ({
    person: people[index] ?? NOBODY,
    player,
    place: places[index] ?? null,
    winner: wins > 0 && places[index] === 1,
    figure: winCount(wins),
  }));
}

/** "Ada: 30 and Ben: 12" */
export function placeRowsText(rows: readonly PlaceRow[]): string {
  return listOf(
    rows.map(({ person, figure }) => {
      const player = isolated(person.name);
      return figure ? t`${player}: ${{ scoreOrWins: figure }}` : player;
    }),
  );
}
