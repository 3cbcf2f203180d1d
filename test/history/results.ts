import type { ResultRecord } from '../../src/records/schemas';

let serial = 0;

/** `seats` reads "ada* 10, ben 25, guest 40, bot 55, automa 60": a star marks a winner, and a score may be left out. */
export function result(night, title, seats, more = {}): ResultRecord {
  serial += 1;
  return {
    id: `match-${String(serial).padStart(4, '0')}`,
    game: 'sheet',
    title,
    lowestWins: true,
    night,
    at: serial,
    minutes: null,
    status: 'played',
    digital: false,
    seats: seats.split(', ').map((seat) => {
      const [, name, star, score] = /^(\w+)(\*?) ?(.*)$/.exec(seat);
      return {
        player: ['guest', 'bot', 'automa'].includes(name) ? null : name,
        ...(name === 'automa' && { automated: true, name: 'Automa' }),
        ...(name === 'bot' && { bot: 'casual' }),
        score: score === '' ? null : Number(score),
        place: null,
        winner: star === '*',
      };
    }),
    ...more,
  };
}

/** A result in teams. Each team reads as the seats of `result` do. */
export function teamResult(night, title, ...teams): ResultRecord {
  const seats = teams.flatMap((own, team) => result(night, title, own).seats.map((seat) => ({ ...seat, team })));
  return { ...result(night, title, teams.join(', ')), kind: 'teams', seats };
}
