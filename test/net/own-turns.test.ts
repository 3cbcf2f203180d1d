import { describe, expect, test } from 'vitest';
import { lastChangeText, takenBackText, waitingText } from '../../src/features/room/view-wording';
import { describeLastChange } from '../../src/game-kit/step-wording';
import { findMelds } from '../../src/games/scrummy/rules';
import { awaitedSeats } from '../../src/net/awaited-seats';
import { tap } from './phones';
import { fullRoom, ownTap, vote, voting } from './room';

const seats = ['Ada', 'Ben', 'Cleo', 'Dev'];
const [ADA, BEN, CLEO, DEV] = [0, 1, 2, 3];

/** `enter` gives the reason for the host's refusal, or null. */
async function table(game, setup = {}) {
  const room = await fullRoom(game, { seats, ...setup });
  const { match, guests, settle } = room;
  return {
    ...room,
    state: () => match.position.value.state,
    latest: () => describeLastChange(match.loaded, match.log.value, match.seating.value.name),
    async enter(seat, ...events) {
      await settle();
      ownTap(guests[seat], ...events);
      await settle();
      return guests[seat].refusal.value?.reason ?? null;
    },
  };
}

const run = (seat, to, roll, cards) => ({ type: 'melded', seat, to, id: 0, roll, meld: findMelds(roll, cards)[0] });
const counted = (seat, ...cards) => ({ type: 'campsite-counted', seat, cards, sum: cards.reduce((a, b) => a + b, 0) });

describe('Scrummy', () => {
  test('a guest melds, lays off and passes, which rolls for the next player; the log says whose phone it was', async () => {
    const { match, enter, state, latest } = await table('scrummy');
    tap(match, { type: 'rolled', seat: ADA, roll: 7 });
    expect(await enter(ADA, run(ADA, BEN, 7, [4, 5, 6]))).toBeNull();
    expect(await enter(ADA, { type: 'laid-off', seat: ADA, to: BEN, id: 0, cards: [7] })).toBeNull();
    expect(await enter(ADA, { type: 'turn-ended', seat: ADA, next: BEN })).toBeNull();
    expect(match.loaded.ruleSet.referee.scores(state())).toEqual([0, 22, 0, 0]);
    expect(match.lines.map(({ enteredBy }) => enteredBy)).toEqual([undefined, ADA, ADA, ADA]);
    expect(latest()).toMatch(new RegExp(`^Ada’s phone: Ben rolled an? ${state().roll}$`));
  });

  test('the table phone throws the die, once', async () => {
    const { match, enter, state } = await table('scrummy');
    const rolls = new Set();
    for (let tries = 0; tries < 12; tries++) {
      match.undo();
      await enter(ADA, { type: 'rolled', seat: ADA, roll: 20 });
      rolls.add(state().roll);
    }
    expect(rolls.size).toBeGreaterThan(1);
    expect(await enter(ADA, { type: 'rolled', seat: ADA, roll: 20 })).toBe('not-your-seat');
  });

  test('with a real die the guest says what it showed', async () => {
    const { enter, state } = await table('scrummy', { options: { die: 'real' } });
    await enter(ADA, { type: 'rolled', seat: ADA, roll: 20 });
    expect(state().roll).toBe(20);
    await enter(ADA, { type: 'turn-ended', seat: ADA, next: BEN });
    expect([state().table.turn, state().roll]).toEqual([BEN, null]);
  });

  test('what is not the guest’s own, and what breaks a rule, changes nothing', async () => {
    const { match, enter } = await table('scrummy');
    tap(match, { type: 'rolled', seat: ADA, roll: 7 });
    const pass = { type: 'turn-ended', seat: ADA, next: BEN };
    for (const [seat, reason, ...events] of [
      [BEN, 'not-your-seat', run(BEN, ADA, 7, [4, 5, 6])],
      [ADA, 'not-your-seat', run(BEN, CLEO, 7, [4, 5, 6])],
      [ADA, 'not-your-seat', run(ADA, BEN, 20, [18, 19, 20])],
      [ADA, 'not-your-seat', { ...pass, next: CLEO }],
      [ADA, 'not-your-seat', pass, { type: 'turn-ended', seat: BEN, next: CLEO }],
      [ADA, 'not-your-seat', { type: 'points-added', seat: BEN, points: 50 }],
      [ADA, 'not-your-seat', { type: 'ended-early' }],
      [ADA, 'no-such-event', { type: 'melded', seat: ADA }],
      [ADA, 'not-yourself', run(ADA, ADA, 7, [4, 5, 6])],
    ]) {
      expect(await enter(seat, ...events), JSON.stringify(events)).toBe(reason);
    }
    expect(match.lines).toHaveLength(1);
  });

  test('with scores only, anyone rolls, and adds points only to their own score', async () => {
    const { match, enter, state } = await table('scrummy');
    tap(match, { type: 'way-changed', lighter: true });
    expect(await enter(CLEO, { type: 'die-rolled', roll: 1 })).toBeNull();
    expect(await enter(DEV, { type: 'points-added', seat: DEV, points: 15 })).toBeNull();
    expect(await enter(DEV, { type: 'points-added', seat: ADA, points: 15 })).toBe('not-your-seat');
    expect(state().extraPoints).toEqual([0, 0, 0, 15]);
  });

  test('a pass that waited for a whole lap does not end the next turn', async () => {
    const { match, guests, settle, state } = await table('scrummy');
    guests[ADA].stop();
    ownTap(guests[ADA], { type: 'turn-ended', seat: ADA, next: BEN });
    for (const seat of [ADA, BEN, CLEO, DEV]) tap(match, { type: 'turn-ended', seat, next: (seat + 1) % 4 });
    guests[ADA].relay.reconnect();
    await settle();
    expect([guests[ADA].refusal.value.reason, state().table.turn]).toEqual(['too-late', ADA]);
  });

  test('a roll that waits to be sent is not told as if it were known', async () => {
    const { match, guests } = await table('scrummy');
    const text = (event) =>
      waitingText(match.loaded, guests[ADA].received.value, { kind: 'own-tap', seat: ADA, events: [event] });
    expect(text({ type: 'rolled', seat: ADA, roll: 1 })).toBe('Your tap is waiting to be sent.');
    expect(text(run(ADA, BEN, 7, [4, 5, 6]))).toMatch(/^Waiting to send: Ada .*4 5 6/);
  });

  test('with a digital deck nothing is entered this way', async () => {
    const { enter } = await table('scrummy', { digital: true });
    expect(await enter(ADA, { type: 'turn-ended', seat: ADA, next: BEN })).toBe('not-your-seat');
  });
});

describe('Scruples', () => {
  const answer = (asker, seat) => ({ type: 'answered', asker, seat, matched: true });

  test('the asker enters a plea and the answer after it, and nobody else can', async () => {
    const { enter, state } = await table('scruples');
    expect(await enter(BEN, answer(ADA, BEN))).toBe('not-your-seat');
    expect(await enter(ADA, { type: 'pleaded', asker: ADA, seat: BEN })).toBeNull();
    expect(await enter(ADA, answer(ADA, BEN))).toBe('ask-someone-else');
    expect(await enter(ADA, answer(ADA, CLEO))).toBeNull();
    expect([state().hands, state().fifthsSpent]).toEqual([[4, 5, 5, 5], [BEN]]);
  });

  test('the next question cannot wipe out a challenge that has been called', async () => {
    const { match, enter } = await table('scruples');
    tap(match, answer(ADA, BEN), { type: 'called', seat: CLEO });
    expect(await enter(BEN, answer(BEN, DEV))).toBe('not-your-seat');
  });

  test('with challenges only, a guest starts their own, and the table phone sets its clock', async () => {
    const { match, enter, state } = await table('scruples');
    tap(match, { type: 'way-changed', lighter: true });
    const challenge = { type: 'challenged', challenger: CLEO, defendant: ADA, clock: null };
    expect(await enter(BEN, challenge)).toBe('not-your-seat');
    expect(await enter(CLEO, challenge)).toBeNull();
    expect(state().stage.clock).toMatchObject({ status: 'running', length: 30_000 });
  });

  test('with a digital deck, the one who answered and asks next cannot end the time for challenges', async () => {
    const { guests, settle, state } = await table('scruples', { digital: true });
    async function move(seat, chosen) {
      guests[seat].act({ kind: 'move', moves: [{ seat, move: chosen }] });
      await settle();
      return guests[seat].refusal.value?.reason ?? null;
    }
    await move(
      ADA,
      guests[ADA].received.value.deck.moves.find(({ seat }) => seat === BEN),
    );
    await move(BEN, { type: 'answer', reply: guests[BEN].received.value.deck.moves[0].reply });
    expect(await move(BEN, { type: 'carry-on' })).toBe('not-your-move');
    expect(await move(ADA, { type: 'carry-on' })).toBeNull();
    expect([state().stage.name, state().table.turn]).toEqual(['between-turns', BEN]);
  });
});

describe('Scream!', () => {
  test('a guest ends their turn or screams, in their own turn; in "Rounds only" they scream at any time', async () => {
    const { match, enter, state } = await table('scream');
    expect(await enter(CLEO, { type: 'screamed', seat: CLEO })).toBe('not-your-seat');
    expect(await enter(ADA, counted(ADA, 1))).toBe('round-in-play');
    expect(await enter(ADA, { type: 'turn-passed', seat: ADA, to: BEN })).toBeNull();
    tap(match, { type: 'way-changed', lighter: true });
    expect(await enter(DEV, { type: 'screamed', seat: DEV })).toBeNull();
    expect(state().round.screamer).toBe(DEV);
  });

  test('everyone counts at once, and what the table phone has typed stays', async () => {
    const { match, guests, settle, enter, state } = await table('scream');
    tap(match, { type: 'round-ended', cause: 'deck' });
    match.setDraft('half typed');
    await settle();
    for (const seat of [ADA, BEN, CLEO]) ownTap(guests[seat], counted(seat, seat + 1, 5));
    await settle();
    expect(awaitedSeats(match.loaded.ruleSet.referee, state(), null)).toEqual([DEV]);
    expect(await enter(BEN, counted(DEV, 13))).toBe('not-your-seat');
    expect(await enter(BEN, { ...counted(BEN, 13), sum: 1 })).toBe('wrong-sum');
    expect(await enter(BEN, counted(BEN))).toBeNull();
    expect(
      state()
        .round.counted.map(({ seat, sum }) => [seat, sum])
        .toSorted(),
    ).toEqual([
      [ADA, 6],
      [BEN, 0],
      [CLEO, 8],
    ]);
    expect(match.draft.value).toBe('half typed');
  });
});

test('someone who has left can enter nothing, and their count is not waited for', async () => {
  const { match, enter, state } = await table('scream');
  tap(match, { type: 'round-ended', cause: 'deck' }, { type: 'left', seat: DEV });
  await enter(ADA, counted(ADA, 3));
  expect(match.act({ kind: 'own-tap', seat: DEV, events: [counted(DEV, 1)] }).reason).toBe('not-your-seat');
  expect(awaitedSeats(match.loaded.ruleSet.referee, state(), null)).toEqual([BEN, CLEO]);
});

test('a guest whose vote was undone is told so until they vote again, whoever votes meanwhile', async () => {
  const { match, guests, settle } = await voting({ seats });
  const told = () => guests.map((guest) => takenBackText(guest.received.value));
  vote(guests[BEN]);
  await settle();
  match.undo();
  await settle();
  expect(lastChangeText(match.loaded, guests[ADA].received.value)).toBe('Undone: Ben voted');
  vote(guests[CLEO]);
  await settle();
  expect(told()).toEqual([null, 'The table phone undid your vote', null, null]);
  vote(guests[BEN]);
  await settle();
  expect(told()).toEqual([null, null, null, null]);
});

test('a guest whose turn was undone is told so until play moves on', async () => {
  const { match, guests, enter, settle } = await table('scream');
  const pass = { type: 'turn-passed', seat: ADA, to: BEN };
  await enter(ADA, pass);
  match.undo();
  await settle();
  expect(takenBackText(guests[ADA].received.value)).toBe('The table phone undid what you entered');
  tap(match, pass);
  await settle();
  expect(takenBackText(guests[ADA].received.value)).toBeNull();
});

describe('the score sheet', () => {
  const scored = (seat, round, points) => ({ type: 'scored', seat, round, points });

  test('everyone scores at once, each in their own box of the open round', async () => {
    const { match, guests, settle, enter, state } = await table('sheet');
    expect(await enter(ADA, scored(BEN, 0, 1))).toBe('not-your-seat');
    for (const [seat, guest] of guests.entries()) ownTap(guest, scored(seat, 0, seat * 10));
    await settle();
    expect(match.loaded.ruleSet.referee.scores(state())).toEqual([0, 10, 20, 30]);
    expect(await enter(ADA, scored(ADA, 0, 99))).toBe('not-your-seat');
    expect(await enter(ADA, { type: 'finished' })).toBe('not-your-seat');
  });

  test('a teammate writes the team’s box, in any category', async () => {
    const options = { kind: 'teams', teams: [0, 1, 0, 1], categories: ['Birds', 'Eggs'] };
    const { match, enter, state } = await table('sheet', { options });
    expect(await enter(CLEO, scored(ADA, 1, 7))).toBeNull();
    expect(await enter(CLEO, scored(BEN, 0, 7))).toBe('not-your-seat');
    expect(match.loaded.ruleSet.referee.scores(state())).toEqual([7, null, 7, null]);
  });
});
