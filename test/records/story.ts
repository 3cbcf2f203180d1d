// Several phones play, edit and exchange at random. What they must end with is worked out from who had heard of what,
// with no stamps and no code of the app's.
import fc from 'fast-check';
import { expect } from 'vitest';

const YEAR_MS = 365 * 86_400_000;
const NIGHTS = ['2026-12-04', '2026-12-11', '2026-12-18'];

/** The names of one person, which phones may merge in any direction. */
const NICKNAMES = [
  ['Rob', 'Robert'],
  ['Liz', 'Beth', 'Elizabeth'],
];
const PLAIN_NAMES = ['Ada', 'Ben', 'Cleo'];
const NAMES = [...PLAIN_NAMES, ...NICKNAMES.flat()];
const personOf = (name) => NICKNAMES.find((names) => names.includes(name))?.[0] ?? name;

const ACTS = [
  'play',
  'type',
  'typeTwice',
  'playOn',
  'correct',
  'redate',
  'note',
  'delete',
  'merge',
  'undo',
  'exchange',
];

export const stories = (length) =>
  fc.record({
    years: fc.array(fc.integer({ min: -1, max: 1 }), { minLength: 3, maxLength: 5 }),
    acts: fc.array(fc.tuple(fc.constantFrom(...ACTS, 'exchange', 'exchange'), fc.nat(), fc.nat(), fc.nat()), {
      minLength: length / 2,
      maxLength: length,
    }),
  });

/** What happened, and for each edit which others its phone had heard of. */
class Facts {
  all = [];

  add(phone, match, field, value) {
    const fact = { match, field, value, after: new Set(phone.heard) };
    this.all.push(fact);
    phone.heard.add(fact);
  }

  /** The values of edits that nobody changed after hearing of them. */
  latest(match, field) {
    const facts = this.all.filter((fact) => fact.match === match && fact.field === field);
    return facts.filter((fact) => !facts.some(({ after }) => after.has(fact))).map(({ value }) => value);
  }
}

/** `makePhone(now)` gives a phone of either kind in phones.ts. */
export async function tell({ years, acts }, makePhone, afterEachAct = () => {}) {
  let time = Date.UTC(2026, 11, 20);
  const phones = [];
  for (const year of years)
    phones.push(Object.assign(await makePhone(() => time + year * YEAR_MS), { heard: new Set(), undos: [] }));
  const facts = new Facts();
  const seated = new Map();
  const merges = { made: new Set(), undone: new Set() };
  const matchOf = (id) => id.replace(/-twin$/, '');
  const winnerOf = ({ seats }) => seats.findIndex(({ winner }) => winner);

  async function exchange(from, to) {
    await to.receive(from);
    for (const fact of from.heard) to.heard.add(fact);
  }

  for (const [turn, [act, who, what, how]] of acts.entries()) {
    time += how % 3;
    const phone = phones[who % phones.length];
    const other = phones[(who + 1 + (what % (phones.length - 1))) % phones.length];
    const history = await phone.history();
    // Until a phone has both entries of a match, it cannot know that they are one.
    const known = history.filter(({ id, twins }) => twins || !seated.get(matchOf(id)).twice);
    const result = known[what % known.length];
    const match = result && matchOf(result.id);
    const seatsWon = (players, winner) =>
      players.map((player, seat) => ({
        player,
        score: turn * 10 + (seat === winner ? 9 : seat),
        place: null,
        winner: seat === winner,
      }));
    const edit = async (field, before, value, change) => {
      if (before === value) return;
      phone.undos.push({ undo: await change(), record: () => facts.add(phone, match, field, before) });
      facts.add(phone, match, field, value);
    };

    if (act === 'play' || act === 'type' || act === 'typeTwice') {
      const twice = act === 'typeTwice';
      const pool = twice ? PLAIN_NAMES : NAMES.filter((name) => !phone.hasMerged(name));
      const names = [0, 1, 2].map((seat) => pool[(what + seat) % pool.length]);
      const [id, night, winner] = [`m${turn}`, NIGHTS[how % 3], what % 3];
      seated.set(id, { names, twice });
      for (const [each, own] of twice
        ? [
            [phone, id],
            [other, `${id}-twin`],
          ]
        : [[phone, id]]) {
        const seats = seatsWon(
          names.map((name) => each.enrol(name)),
          winner,
        );
        const entered = {
          id: own,
          game: 'sheet',
          title: 'Darts',
          lowestWins: false,
          night,
          at: turn,
          minutes: null,
          status: 'played',
          digital: false,
          seats,
        };
        await (act === 'play' ? each.play(entered, turn) : each.type(entered));
      }
      for (const [field, value] of Object.entries({ winner, night, deleted: false }))
        facts.add(phone, id, field, value);
      if (twice) for (const fact of facts.all.slice(-3)) other.heard.add(fact);
    } else if (act === 'exchange') await exchange(phone, other);
    else if (act === 'undo') {
      const last = phone.undos.pop();
      await last?.undo();
      last?.record();
    } else if (act === 'merge') {
      const names = NICKNAMES[what % 2];
      const [from, into] = [how, how + 1].map((at) => phone.named(names[at % names.length]));
      if (from && into) {
        merges.made.add(names[0]);
        phone.undos.push({ undo: await phone.merge(from, into), record: () => merges.undone.add(names[0]) });
      }
    } else if (result && act === 'playOn' && result.logLength) {
      await phone.playOn(result.id, turn, (stored) => ({
        ...stored,
        seats: seatsWon(
          stored.seats.map(({ player }) => player),
          how % 3,
        ),
      }));
      facts.add(phone, match, 'winner', how % 3);
    } else if (result && act === 'correct' && !result.logLength) {
      const after = {
        ...result,
        seats: seatsWon(
          result.seats.map(({ player }) => player),
          how % 3,
        ),
      };
      await edit('winner', winnerOf(result), how % 3, () => phone.correct(result, after));
    } else if (result && act === 'redate') {
      const night = NIGHTS[how % 3];
      await edit('night', result.night, night, () => phone.change(result.id, { date: { night, at: turn } }));
    } else if (result && act === 'delete')
      await edit('deleted', false, true, () => phone.change(result.id, { deleted: true }));
    else if (result && act === 'note') {
      await phone.change(result.id, { note: `<${turn}>` });
      facts.add(phone, match, 'note', `<${turn}>`);
    }
    afterEachAct(phone);
  }

  // Twice, because a restore is an edit too: it notes who is who, and which matches are twins.
  for (const _ of [1, 2]) {
    for (const phone of phones.slice(1)) await exchange(phone, phones[0]);
    for (const phone of phones.slice(1)) await exchange(phones[0], phone);
  }
  const [first] = phones;
  const history = await first.history();
  for (const phone of phones) expect([await phone.history(), phone.names()]).toEqual([history, first.names()]);

  for (const [match, { names }] of seated) {
    const counted = history.filter(({ id }) => matchOf(id) === match);
    expect(counted.length, `${match} is counted twice`).toBeLessThanOrEqual(1);
    expect(facts.latest(match, 'deleted'), `${match} is lost, or is back`).toContain(counted.length === 0);
    for (const result of counted) {
      expect(result.seats.map(({ player }) => personOf(first.nameOf(player)))).toEqual(names.map(personOf));
      expect(result.seats.filter(({ winner }) => winner)).toHaveLength(1);
      expect(facts.latest(match, 'winner')).toContain(winnerOf(result));
      expect(facts.latest(match, 'night')).toContain(result.night);
      expect(result.note?.split('\n').sort() ?? []).toEqual(facts.latest(match, 'note').sort());
    }
  }
  const left = (person) => first.names().filter((name) => personOf(name) === person);
  for (const person of [...PLAIN_NAMES, 'Rob', 'Liz']) {
    const typed = new Set(
      [...seated.values()].flatMap(({ names }) => names.filter((name) => personOf(name) === person)),
    );
    if (!merges.made.has(person)) expect(left(person)).toEqual([...typed].sort());
    else if (!merges.undone.has(person)) expect(left(person).length).toBeLessThan(typed.size);
  }
}
