import { nameKey } from '../../engine/text';
import type { Play, PlayPlayer } from '../play';
import { playDetails, playerDetails } from './details';
import type { Row } from './grid';
import { cell, cellsAt } from './layout';
import type { MatchRows } from './matches';
import { isBlank } from './scores';
import { seatsOfMatchRows, seatsOfPlayerRows, type TableReading } from './seats';
import { isYesOrNo, markedWinners, type TableSeat } from './winner-cells';

/** One match's rows as a play; null if they tell of none. */
export function playFrom(reading: TableReading, [first, ...others]: MatchRows): Play | null {
  const { layout, warnings } = reading;
  const { row, game, when, id } = first;
  const rows: [Row, ...Row[]] = [row, ...others.map((other) => other.row)];
  const seats = layout.rowPerPlayer ? seatsOfPlayerRows(reading, rows) : seatsOfMatchRows(reading, rows);
  const details = playDetails(
    layout,
    row,
    seats.map((seat) => seat.row),
  );
  if (seats.length === 0 && !isMatchOfNobody(reading, row)) return null;
  const outcome = outcomeOf(reading, seats, row, details.kind);
  if (outcome.kind === 'none' && !details.kind) warnings.add(row.number, 'no-result');
  warnOfRepeats(reading, seats, outcome.players);
  return { game, ...when, ...outcome, ...(id && { id }), ...circumstances(reading, rows), ...details };
}

/** A match may be noted with nothing but its date and game, except where a blank row of scores is likelier. */
function isMatchOfNobody({ layout, warnings }: TableReading, row: Row): boolean {
  if (layout.rowPerPlayer) return cellsAt(row, layout.columns.get('score') ?? []).every(isBlank);
  const isNoted = (layout.columns.has('winner') || layout.named.length === 0) && cell(layout, row, 'date') !== '';
  if (!isNoted) warnings.add(row.number, 'scoreless-row');
  return isNoted;
}

/** The `winner` cells decide, else the places; else it is left to the scores. */
function outcomeOf(
  { layout, warnings }: TableReading,
  seats: readonly TableSeat[],
  row: Row,
  givenKind: Play['kind'],
): Pick<Play, 'players' | 'decided' | 'kind'> {
  const marked = markedWinners(seats, warnings);
  const winners = marked ?? seats.filter(({ place }) => place === 1);
  const decided = marked !== undefined || winners.length > 0;
  const placed = decided ? undefined : seats.find(({ place }) => place !== undefined);
  if (placed) warnings.add(placed.row.number, 'no-first-place');
  const hasScores = seats.some(({ score }) => score !== null);
  if (!decided && hasScores && layout.rowPerPlayer && layout.columns.has('winner'))
    warnings.add(row.number, 'no-winner-marked');

  const teams = [...new Set(seats.map(({ side }) => nameKey(side)))].filter((side) => side !== '');
  const members = seats.filter(({ side }) => side !== '').length;
  const inTeams = givenKind ? givenKind === 'teams' : teams.length > 1 && members > teams.length;
  const teamOf = ({ side }: TableSeat): number => (inTeams ? teams.indexOf(nameKey(side)) : -1);
  const winningTeams = new Set(winners.map(teamOf));
  const players = seats.map((seat): PlayPlayer => {
    const { name, score, place } = seat;
    const team = teamOf(seat);
    return {
      name,
      score,
      winner: team < 0 ? winners.includes(seat) : winningTeams.has(team),
      ...(decided && place && { place }),
      ...(team >= 0 && { team }),
      ...playerDetails(layout, seat.row),
    };
  });

  // In a row that is a whole match, a yes or no is everyone's.
  const verdict = cell(layout, row, 'winner');
  const together =
    decided &&
    !layout.rowPerPlayer &&
    isYesOrNo(verdict) &&
    seats.every((seat) => seat.mark === verdict && nameKey(seat.name) !== nameKey(verdict));
  if (together) return { players, decided, kind: seats.length === 1 ? 'solo' : 'cooperative' };
  if (!decided && !hasScores) return { players, kind: 'none' };
  return { players, ...(decided && { decided }), ...(inTeams && { kind: 'teams' }) };
}

function warnOfRepeats({ warnings }: TableReading, seats: readonly TableSeat[], players: readonly PlayPlayer[]): void {
  const seen = new Set<string>();
  for (const [seat, { name, guest, id }] of players.entries()) {
    const key = id ?? nameKey(name);
    if (seen.has(key) && !guest) warnings.add(seats[seat]?.row.number ?? 0, 'player-twice', { name });
    seen.add(key);
  }
}

/** How long and where it was played, and what was noted. Any of the match's rows may say so. */
function circumstances({ layout, warnings }: TableReading, rows: readonly [Row, ...Row[]]): Partial<Play> {
  const texts = (role: 'minutes' | 'location' | 'note'): string[] => {
    const columns = layout.columns.get(role);
    return columns ? [...new Set(rows.flatMap((row) => cellsAt(row, columns)))].filter((text) => !isBlank(text)) : [];
  };
  const [[length], [location], notes] = [texts('minutes'), texts('location'), texts('note')];
  const minutes = length === undefined ? undefined : readMinutes(length);
  if (length !== undefined && minutes === undefined) warnings.add(rows[0].number, 'bad-minutes', { text: length });
  return {
    ...(minutes && { minutes }),
    ...(location && { location }),
    ...(notes.length > 0 && { note: notes.join('\n') }),
  };
}

/** `90`, `90 min`, `1h 30`, `1.5 hours` or `1:30`. */
function readMinutes(text: string): number | undefined {
  const written = text.replace(',', '.').replace(/^(\d+):(\d\d)(:\d\d)?$/, '$1h$2');
  const [found, hours = 0, minutes = 0] =
    /^(?:(\d{1,3}(?:\.\d+)?) ?h(?:ours?|rs?)? ?)?(?:(\d{1,6}(?:\.\d+)?) ?(?:m|mins?|minutes?)?)?$/i.exec(written) ?? [];
  return found ? Number(hours) * 60 + Number(minutes) : undefined;
}
