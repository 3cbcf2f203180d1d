// What a host may send, written out a second time from the match's log, and with none of the host's code.
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { hintFor } from '../../src/engine/coach';
import { stepsOf } from '../../src/engine/log';
import { present } from '../../src/engine/table';
import { proveMembership } from '../../src/net/sync/membership-proof';

const asJson = (value) => JSON.parse(JSON.stringify(value));

function lineup({ match, phone }) {
  return match.record.peek().sitters.map(({ player, bot }, seat) => ({
    name: phone.store.players.find(player)?.name,
    colour: match.seating.peek().person(seat).colour,
    bot,
  }));
}

function lastStep({ match }) {
  const { kind, entries } = match.lines.at(-1) ?? {};
  if (kind !== 'step') return null;
  return {
    id: match.lines.length - 1,
    events: entries.flatMap(({ event }) => event ?? []),
    seen: entries.flatMap(({ seen }) => seen ?? []),
  };
}

/** Which step is described is up to the screens. It must be the public part of a step that this match has had. */
function lastChange({ match }, sent) {
  if (!sent) return null;
  const log = match.log.peek();
  const publicPart = ({ before, entries }) =>
    asJson({
      kind: ['played', 'corrected', 'struck-out', 'undone'].find((kind) => kind === sent.kind),
      before: Object.fromEntries(Object.keys(sent.before).map((field) => [field, before.state[field]])),
      entries: entries.map(({ event, seen }) => ({ event, seen })),
    });
  const steps = [...stepsOf(log), log.current.change?.step, log.redoable?.step].filter(Boolean).map(publicPart);
  return steps.find((step) => JSON.stringify(step) === JSON.stringify(sent)) ?? steps.at(-1);
}

/** When it is said is up to the host. It must be true of the last step that this seat's phone entered. */
function takenBack({ match }, sent, seat) {
  const id = match.lines.findLastIndex(({ enteredBy }) => enteredBy === seat);
  if (!sent || id < 0 || stepsOf(match.log.peek()).some((step) => step.id === id)) return null;
  return match.lines[id].entries[0].event?.type === 'vote-cast' ? 'vote' : 'tap';
}

function ending(table) {
  const { match } = table;
  const result = match.result.peek();
  if (!result) return null;
  const { id, game, title, lowestWins, night, at, minutes, status, digital, starter, forfeit, logLength } = result;
  const { kind, categories } = result;
  const seats = result.seats.map(({ bot, score, place, winner, team, categoryScores }, seat) => {
    return { player: null, name: lineup(table)[seat].name, bot, score, place, winner, team, categoryScores };
  });
  return {
    result: {
      id,
      game,
      title,
      lowestWins,
      night,
      at,
      minutes,
      status,
      digital,
      starter,
      forfeit,
      logLength,
      kind,
      categories,
      seats,
    },
    facts: match.loaded.ruleSet.referee.outcome(match.position.peek().state).facts,
  };
}

/** What the host has stored of the phone that first asked for this seat or name. */
function phoneOf({ match, host, phone }, { seat, name }) {
  const player = name ? phone.store.players.named(name).id : match.record.peek().sitters[seat]?.player;
  return host.credentials.peek().phones.find((stored) => (player ? stored.player === player : stored.seat === seat));
}

function people({ host, phone }, except = []) {
  const players = host.credentials.peek().people.filter((player) => !except.includes(player));
  return players.map(phone.store.players.find).map(({ name, colour }) => {
    return { name, colour, phone: expect.stringMatching(/^(table|connected|away|none)$/) };
  });
}

function room(table, sent, recipient) {
  const { token, player, seat } = phoneOf(table, recipient);
  const identity = table.host.identity.peek();
  return {
    token,
    code: identity.code,
    groupProof: proveMembership(table.phone.store.groups.current.peek(), identity.room, 'host'),
    people: people(table),
    me: player && table.host.credentials.peek().people.indexOf(player),
    watching: seat === 'watcher',
    grantedName: sent.grantedName && recipient.hello.name,
    playing: expect.any(Boolean),
  };
}

/** Results are read from the database, so they may be behind the match. Each must be one that a view has held. */
function results({ endings }, sent) {
  return {
    version: expect.stringMatching(/^[0-9a-f]{32}$/),
    endings: sent.endings.map((each) => endings.find((held) => isDeepStrictEqual(held, each)) ?? endings.at(-1)),
  };
}

function view(table, sent, { seat }) {
  const { match } = table;
  if (match.result.peek()) table.endings.push(asJson(ending(table)));
  const { referee, dealer } = match.loaded.ruleSet;
  const position = match.position.peek();
  const { id, game } = match.record.peek();
  const waitingFor = dealer?.waitingFor(position);
  return asJson({
    token: phoneOf(table, { seat }).token,
    seat,
    game,
    title: referee.playedAs?.(position.state.options).title ?? match.loaded.game.name,
    match: id,
    step: match.log.peek().current.last?.id ?? -1,
    lineup: lineup(table),
    state: position.state,
    lastStep: lastStep(table),
    lastChange: lastChange(table, sent.lastChange),
    takenBack: takenBack(table, sent.takenBack, seat),
    deck: dealer && {
      view: dealer.view(position, seat === 'watcher' ? 'table' : seat),
      waitingFor,
      moves: waitingFor.includes(seat) ? dealer.moves(position, seat) : [],
      hints: position.state.options.hints ? { own: seat === 'watcher' ? null : hintFor(dealer, position, seat) } : null,
    },
    ending: ending(table),
  });
}

function lobby(table) {
  if (!table.match) return { game: null, lineup: [], seats: [], people: people(table) };
  const { game, sitters } = table.match.record.peek();
  const seats = present(table.match.position.peek().state.table).filter((seat) => !sitters[seat].bot);
  return {
    game,
    lineup: asJson(lineup(table)),
    seats: seats.map((seat) => ({ seat, taken: expect.any(Boolean) })),
    people: people(
      table,
      seats.map((seat) => sitters[seat].player),
    ),
  };
}

/**
 * By type of message: its other fields, given the table phone, the message itself and its recipient. The recipient
 * has the `seat` or `name` that it first asked for, its latest `hello`, and the ids of its `attempts`.
 */
export const ALLOWED = {
  view,
  lobby,
  room,
  results,
  time: (_table, _sent, { hello }) => ({ sentAt: hello.sentAt, now: expect.closeTo(Date.now(), -4) }),
  answer: ({ refusal }, sent, { attempts }) => ({
    id: attempts.find((id) => id === sent.id),
    refusal: sent.refusal && refusal,
  }),
  'seat-refused': () => ({}),
  goodbye: () => ({ reason: expect.stringMatching(/^(closed|removed|not-admitted|other-version)$/) }),
};
