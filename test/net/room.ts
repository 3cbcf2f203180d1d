import { onTestFinished } from 'vitest';
import { stillToVote } from '../../src/engine/ballot';
import { pick } from '../../src/engine/random';
import { serve } from '../server/sockets';
import { guestOf, letIn, openRoom, settled, startOn, tablePhone, tap } from './phones';

export function untilTestEnds(phone) {
  onTestFinished(() => phone.stop());
  return phone;
}

/** The real relay and a real match, with a phone in each seat that is not a bot's, and a watcher. */
export async function fullRoom(game, setup = {}, beforeGuests = () => {}) {
  const relay = await serve();
  const phone = await tablePhone();
  const match = await startOn(phone, game, setup);
  const host = untilTestEnds(await openRoom(phone, match, relay.url));
  const arrive = (build) => untilTestEnds(guestOf(relay.url, host, build));
  beforeGuests({ host, match, phone });
  const guests = await Promise.all(match.localSeats.value.map((seat) => letIn(host, arrive(), seat)));
  const watcher = await letIn(host, arrive(), 'watcher');
  return { relay, phone, match, host, guests, watcher, arrive, settle: () => settled(host, [...guests, watcher]) };
}

const OPEN_BALLOT = [
  { type: 'answered', asker: 0, seat: 1, matched: false },
  { type: 'challenged', challenger: 0, defendant: 1, clock: null },
  { type: 'defence-opened', clock: null },
  { type: 'vote-opened' },
];

/** Scruples with real cards, with seat 0 accusing seat 1 and the ballot open. */
export async function voting(...setup) {
  const room = await fullRoom('scruples', ...setup);
  tap(room.match, ...OPEN_BALLOT);
  await room.settle();
  return room;
}

export const vote = (guest, side = 'yes') => guest.act({ kind: 'vote', seat: guest.received.value.seat, vote: side });

export const votersIn = (match) => match.lines.filter((line) => line.moveId).map((line) => line.entries[0].event.seat);

/** Random legal play with a digital deck. Every move and vote goes through a guest's phone. */
export async function playRandomly({ match, guests, settle }, steps, random, afterEach = () => {}) {
  for (let step = 0; step < steps && !match.result.value; step++) {
    const { ballot } = match.loaded.ruleSet.referee.turnStatus(match.position.value.state);
    const [voter] = ballot ? stillToVote(ballot) : [];
    if (voter !== undefined) vote(guests[voter], pick(['yes', 'no'], random));
    else if (ballot) match.act({ kind: 'reveal' });
    else {
      const mover = guests.find((guest) => guest.received.value.deck.moves.length > 0);
      const { seat, deck } = mover.received.value;
      // The kind of move is drawn first, or the many ways to select a card would crowd out the few that end a turn.
      const kind = pick([...new Set(deck.moves.map(({ type }) => type))], random);
      const ofKind = deck.moves.filter(({ type }) => type === kind);
      mover.act({ kind: 'move', moves: [{ seat, move: pick(ofKind, random) }] });
    }
    await settle();
    const refusal = guests.find((guest) => guest.refusal.value)?.refusal.value;
    if (refusal) throw new Error(`A legal move was refused: ${refusal.reason}`);
    afterEach();
  }
}

/** Replaces the entries of a step, as the match's log dialog does. With none, the step is struck out. */
export function correct(match, step, ...events) {
  match.correct({ kind: 'correction', at: Date.now(), step, entries: events.map((event) => ({ event })) });
}

/** A guest's tap beside real cards. */
export const ownTap = (guest, ...events) => guest.act({ kind: 'own-tap', seat: guest.received.value.seat, events });
