import { expect, test } from 'vitest';
import { stepsOf } from '../../src/engine/log';
import { pick, seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { fullRoom, vote, voting } from './room';

const messagesTo = (phone) =>
  phone.heard.filter(([event]) => event === 'from-host').map(([, text]) => JSON.parse(text));

/** Random legal play, all of it through the guests' phones. */
async function playSome(room, steps, afterEach = () => {}) {
  const { match, guests, calm } = room;
  const { referee } = match.ruleSet;
  const random = seededRandom(3);
  for (let step = 0; step < steps && !referee.outcome(match.position().state); step++) {
    const mover = guests.find((guest) => guest.shown.value.deck.moves.length > 0);
    const { place, deck } = mover.shown.value;
    mover.act({ kind: 'move', moves: [{ seat: place, move: pick(deck.moves, random) }] });
    await calm();
    expect(mover.refusal.value).toBeNull();
    afterEach();
  }
}

test.each(GAMES.filter((game) => game.loadDealer).map(({ id }) => id))(
  '%s: each phone hears the public state and its own view, and nothing else',
  async (game) => {
    const room = await fullRoom(game, { digital: true });
    await playSome(room, 60);
    const { dealer } = room.match.ruleSet;
    const positions = new Map(stepsOf(room.match.log()).map((step) => [step.id, step.after]));
    const { secret, passes } = room.host.papers.value;

    for (const [at, phone] of [...room.guests, room.watcher].entries()) {
      const viewer = phone === room.watcher ? 'table' : at;
      const views = messagesTo(phone).filter(({ type }) => type === 'view');
      expect(new Set(views.map(({ step }) => step))).toEqual(new Set(positions.keys()));
      for (const { state, deck, step, ...rest } of views) {
        const position = positions.get(step);
        const waitingFor = dealer.waitingFor(position);
        const moves = waitingFor.includes(viewer) ? dealer.moves(position, viewer) : [];
        expect({ state, deck }).toEqual({
          state: position.state,
          deck: { view: dealer.view(position, viewer), waitingFor, moves },
        });
        expect(Object.keys(rest).join()).toBe('type,token,place,game,title,match,people,lastStep,latest,ending');
      }
      const others = messagesTo(phone).filter(({ type }) => type !== 'view');
      const fields = new Set(others.flatMap(Object.keys));
      expect(['type', 'sentAt', 'now', 'game', 'people', 'seats', 'id', 'refusal']).toEqual(
        expect.arrayContaining([...fields]),
      );
      const keys = [secret, ...passes.map(({ token }) => token)];
      expect(keys.filter((key) => JSON.stringify(phone.heard).includes(key))).toEqual([phone.visit.value.token]);
    }
  },
  20_000,
);

test("the words of a dilemma in someone's hand have reached no other phone", async () => {
  const room = await fullRoom('scruples', { digital: true });
  const phones = [...room.guests, room.watcher];
  await playSome(room, 12, () => {
    const heard = phones.map((phone) => JSON.stringify(messagesTo(phone)));
    for (const [seat, guest] of room.guests.entries()) {
      const { hand, dilemma } = guest.shown.value.deck.view;
      for (const { text } of hand.filter((card) => card.text !== dilemma?.text)) {
        const knowers = heard.flatMap((all, at) => (all.includes(JSON.stringify(text)) ? [at] : []));
        expect(knowers).toEqual([seat]);
      }
    }
  });
});

test('until the reveal, every phone hears the very same whichever way the votes went', async () => {
  async function transcripts(side) {
    const { match, guests, watcher, calm } = await voting();
    for (const guest of guests) {
      vote(guest, side);
      await calm();
    }
    const heard = () =>
      [...guests, watcher].map((phone) => {
        const told = messagesTo(phone).filter(({ type }) => type === 'view' || type === 'answer');
        return [...new Set(told.map((message) => JSON.stringify(message).replace(/[0-9a-f]{32}/g, 'id')))];
      });
    const before = heard();
    match.play({ kind: 'reveal' });
    await calm();
    return { before, after: heard() };
  }
  const [halos, pitchforks] = [await transcripts('yes'), await transcripts('no')];
  expect(halos.before).toEqual(pitchforks.before);
  expect(halos.after.at(-1)).not.toEqual(pitchforks.after.at(-1));
});
