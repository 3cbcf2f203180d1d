import { t } from '@lingui/core/macro';
import { placesOf } from '../../engine/places';
import { finishingOrder, rank, ranksPeople, sidesOf } from '../../records/ranking';
import type { ResultRecord } from '../../records/schemas';
import type { WinTotal } from '../../records/statistics/win-totals';
import { categoryScoresOf } from '../../records/titles';
import type { Person } from '../person';
import { NOBODY } from '../person';
import { dotted, formatNumber, isolated, listOf } from '../words';
import { winCount } from './wording';

/** A row of a results table, on screen or in a picture. */
export interface PlaceRow {
  readonly person: Person;
  readonly player: string | null;
  /** Null if the result does not say. */
  readonly place: number | null;
  readonly winner: boolean;
  readonly figure: string;
  /** On the same side as the row above, and drawn as one block with it. */
  readonly teammate?: boolean;
  /** A line under the name. */
  readonly note?: string;
}

/** "Birds 30 · Eggs 12" */
function categoriesText(result: ResultRecord, seat: number): string {
  return dotted(
    ...[...categoryScoresOf(result, seat)].map(
      ([category, points]) => t`${{ category: isolated(category) }} ${{ points: formatNumber(points) }}`,
    ),
  );
}

/** A match's seats, first to last, with teammates next to each other. `people` are by seat. */
export function matchPlaceRows(result: ResultRecord, people: readonly Person[]): PlaceRow[] {
  const [finishes, sides] = [rank(result, 'picked'), sidesOf(result)];
  const order = ranksPeople(result) ? finishingOrder(result, 'picked') : [];
  const over = result.status !== 'abandoned';
  const rows = result.seats
    .map(({ player, score, automated }, seat) => ({
      seat,
      // Against the game, an automated opponent is on no side with the people.
      side: result.kind === 'none' || (automated && !ranksPeople(result)) ? -1 - seat : sides[seat],
      player,
      figure: score === null ? '' : formatNumber(score),
      note: dotted(automated && t`automated opponent`, categoriesText(result, seat)),
    }))
    .map((row, _, all) => ({ ...row, firstSeat: all.findIndex(({ side }) => side === row.side) }))
    .sort((one, other) => (order[one.seat] ?? 0) - (order[other.seat] ?? 0) || one.firstSeat - other.firstSeat);
  return rows.map(({ seat, side, firstSeat, player, figure, note }) => {
    const members = rows.filter((row) => row.side === side);
    // What a whole side shares is said once: its score by its first member, and its categories under its last.
    const shared = members.every((member) => member.figure === figure && member.note === note);
    return {
      person: people[seat] ?? NOBODY,
      player,
      place: over ? (finishes[seat]?.place ?? null) : null,
      winner: over && finishes[seat]?.winner === true,
      figure: shared && seat !== firstSeat ? '' : figure,
      teammate: seat !== firstSeat,
      note: shared && seat !== members.at(-1)?.seat ? '' : note,
    };
  });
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

/** "Ada: 30 and Ben: 12", or for teams that share a score "Ada and Ben: 30 · Cleo and Dev: 12" */
export function placeRowsText(rows: readonly PlaceRow[]): string {
  const scored: { names: string[]; figure: string }[] = [];
  for (const { person, figure, teammate } of rows) {
    const side = teammate && !figure ? scored.at(-1) : undefined;
    if (side) side.names.push(isolated(person.name));
    else scored.push({ names: [isolated(person.name)], figure });
  }
  const texts = scored.map(({ names, figure }) => {
    const player = listOf(names);
    return figure ? t`${player}: ${{ scoreOrWins: figure }}` : player;
  });
  return scored.length < rows.length ? dotted(...texts) : listOf(texts);
}
