import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { decide } from '../../src/engine/action';
import { range } from '../../src/engine/lists';
import { append, openLog, positionOf } from '../../src/engine/log';
import { randomId, seededRandom } from '../../src/engine/random';
import { findGame } from '../../src/games';
import { Guest } from '../../src/net/guest/guest';
import { newVisit } from '../../src/net/guest/visit';
import { Host } from '../../src/net/host/host';
import { peopleFrom } from '../../src/ui/person';

/** Resolves once the signals that `read` looks at make it true. */
export async function until(read) {
  let stop = () => {};
  const value = await new Promise((resolve) => {
    stop = effect(() => {
      const now = read();
      if (now) resolve(now);
    });
  });
  stop();
  return value;
}

/** A match on the real engine with no database. `reloaded` gives what a reload would: the lines that were stored. */
export async function matchOf(game, { seats = 4, digital = false, seed = 1 } = {}) {
  const { loadReferee, loadDealer } = findGame(game);
  const ruleSet = { referee: await loadReferee(), dealer: digital ? await loadDealer() : null };
  const options = v.parse(ruleSet.referee.options, {});
  const opening = { seats, starter: 0, options, deck: digital ? v.parse(ruleSet.dealer.setup, {}) : null };
  const people = peopleFrom(range(seats).map((seat) => ({ name: `Player ${seat + 1}` })));
  const random = seededRandom(seed);
  const id = randomId();

  function open(lines) {
    const log = signal(openLog(ruleSet, opening, lines));
    const write = (line) => {
      lines.push(line);
      if (match.storing) match.stored = lines.length;
      log.value = append(ruleSet, log.value, line);
    };
    const match = {
      id,
      game,
      ruleSet,
      lines,
      storing: true,
      stored: lines.length,
      log: () => log.value,
      position: () => positionOf(log.value),
      publicly: () => ({ title: game, people, lastStep: null, latest: null, ending: null }),
      hasPlayed: (moveId) => lines.some((line) => line.moveId === moveId),
      saved: async () => match.storing,
      play(action, moveId) {
        const decided = decide(ruleSet, match.position(), action, { random, now: Date.now() });
        if (decided.ok) write({ kind: 'step', at: 0, entries: decided.value.entries, moveId });
        return decided;
      },
      tap: (...events) => match.play({ kind: 'tap', events }),
      undo: () => write({ kind: 'undo', at: 0 }),
      reloaded: () => open(lines.slice(0, match.stored)),
    };
    return match;
  }

  const match = open([]);
  if (digital) match.play({ kind: 'deal' });
  return match;
}

export async function hostOf(relay, match) {
  const host = new Host({ relay, secret: randomId(), openedAt: 0, match: match.id, ownSeat: null, passes: [] }, match);
  await until(() => host.online.value);
  return host;
}

/** A guest at the door, who notes every event that reaches it. */
export function guestOf(relay, host) {
  const guest = Object.assign(new Guest(newVisit(relay, host.entered.value.code)), { heard: [] });
  guest.link.socket.onAny((...event) => guest.heard.push(event));
  return guest;
}

export async function seat(host, guest, place) {
  await until(() => guest.shown.value);
  guest.ask(place);
  host.letIn(await until(() => host.knocking.value.find(({ address }) => address === guest.link.socket.id)));
  await until(() => guest.shown.value?.place === place);
  return guest;
}

/** Waits until these guests have had every answer, and show the match as it stands. */
export function settled(host, guests) {
  return until(() => {
    const step = host.match.value.log().current.last?.id ?? -1;
    return guests.every((guest) => guest.visit.value.outbox.length === 0 && guest.shown.value?.step === step);
  });
}
