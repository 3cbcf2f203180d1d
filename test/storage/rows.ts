// Rows as format 1 stored them.

/** People as `id:name`. */
export const people = (...all) => ({
  players: all.map((one, colour) => ({ id: one.split(':')[0], name: one.split(':')[1], colour, archived: false })),
});

export const resultOf = (id, players, more = {}) => ({
  ...{ id, game: 'scream', title: 'Scream!', lowestWins: true, night: '2026-12-18', at: 1, minutes: 9 },
  ...{ status: 'played', digital: false },
  seats: players.map((player, seat) => ({ player, score: seat * 10, place: seat + 1, winner: seat === 0 })),
  ...more,
});

/** A match whose log hands the turn to these seats in order. It is open unless `over`. */
export function match(id, players, turns, over = false) {
  const sitters = players.map((player) => ({ player }));
  const step = (seat) => ({ kind: 'step', at: 5, entries: [{ event: { type: 'turn-handed', seat } }] });
  return {
    matches: [
      {
        id,
        format: 1,
        game: 'scream',
        startedAt: 1,
        starter: 0,
        seats: players.length,
        sitters,
        options: {},
        deck: null,
      },
    ],
    lines: turns.map((seat, number) => ({ match: id, number, line: step(seat) })),
    bookmarks: over
      ? []
      : [{ id, at: 5, title: 'Scream!', caption: 'round 1', turn: turns.at(-1), draft: { typed: [4] } }],
    results: over ? [resultOf(id, players)] : [],
    facts: over ? [{ id, game: 'scream', facts: { screams: [1, 0] } }] : [],
  };
}
