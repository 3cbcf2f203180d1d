import { range } from '../../../src/engine/lists';
import { pick, shuffle } from '../../../src/engine/random';
import { present } from '../../../src/engine/table';
import { scruples } from '../../../src/games/scruples';
import { builtInDilemmas, dilemmasNeeded } from '../../../src/games/scruples/dealer/deck-setup';
import { afterSpeech, challengeBy, speakingClock } from '../../../src/games/scruples/rules/calls';
import { countedVoters, settlementOf } from '../../../src/games/scruples/rules/challenge';
import { askableSeats } from '../../../src/games/scruples/rules/question';
import { isSpeech } from '../../../src/games/scruples/rules/state';
import { dealerPlayouts, refereePlayouts } from '../playouts';

function options(random) {
  return {
    handSize: pick([3, 4, 5], random),
    seconds: pick([30, null], random),
    voters: pick(['everyone', 'bystanders'], random),
    laps: pick([null, null, 2], random),
  };
}

/** Whatever a table might tap. With a digital deck, the dealer turns down those that are its own job. */
function taps(state, random, now) {
  const { stage, table } = state;
  const anyone = () => pick(present(table), random);
  if (isSpeech(stage)) {
    return [afterSpeech(state, stage, now), ...(stage.clock ? [{ type: 'clock-set', clock: stage.clock }] : [])];
  }
  if (stage.name === 'count') return [settlementOf(stage)];
  if (stage.name === 'vote') {
    const pitchforks = random(countedVoters(state).length + 1);
    const counted = { type: 'chips-counted', pitchforks, halos: countedVoters(state).length - pitchforks };
    return random(4) === 0 ? [counted, { type: 'ballot-chosen' }, { type: 'voter-excused', seat: anyone() }] : [];
  }
  if (!state.handsKnown) {
    const cards = table.order.map(() => pick([null, 1, 2], random));
    return [
      { type: 'challenged', challenger: anyone(), defendant: anyone(), clock: speakingClock(state, now) },
      { type: 'way-changed', lighter: false },
      { type: 'caught-up', lap: state.lap },
      ...(random(4) === 0 ? [{ type: 'winner-named', seat: anyone(), cards }] : []),
    ];
  }
  const question = { asker: table.turn, seat: pick(askableSeats(state), random) };
  const rare = [
    { type: 'pleaded', ...question },
    ...(random(8) === 0 ? [{ type: 'way-changed', lighter: true }] : []),
    { type: 'hand-set', seat: anyone(), cards: 1 + random(6) },
    { type: 'fifth-set', seat: anyone(), spent: false },
    {
      type: 'challenged',
      challenger: anyone(),
      defendant: anyone(),
      clock: speakingClock(state, now),
      catchingUp: true,
    },
    ...(stage.name === 'answer' ? [challengeBy(state, stage, anyone(), now)] : []),
  ];
  return [
    { type: 'answered', ...question, matched: random(2) === 0 },
    { type: 'answer-accepted' },
    ...(random(4) === 0 ? rare : []),
  ];
}

/** The built-in dilemmas, or a pack so small that it is soon reshuffled. */
function deck(random, seats) {
  if (random(2) === 0) return { family: random(2) === 0 };
  return { builtIn: 0, own: range(dilemmasNeeded(seats, 5)).map((card) => ({ id: `own-${card}`, text: `${card}?` })) };
}

function cards({ hidden: { dilemmas, replies, hands, held, putAway, read } }) {
  const onTable = read && !read.answer ? [read.card] : [];
  const piles = [dilemmas, replies].flatMap(({ stock, discards }) => [...stock, ...discards]);
  return [...piles, ...hands.flat(), ...held.filter(Boolean), ...putAway, ...onTable];
}

function box({ hidden: { setup } }) {
  const dilemmas = setup.builtIn === 0 ? setup.own : builtInDilemmas(setup);
  return [...dilemmas.map(({ id }) => id), ...range(12).flatMap(() => ['yes', 'no', 'depends'])];
}

function disguise({ state, hidden }, viewer, random) {
  const { dilemmas, replies, hands, held, putAway } = hidden;
  const others = (bySeat) => bySeat.filter((_, seat) => seat !== viewer).flat();
  const unseen = shuffle([...dilemmas.stock, ...putAway, ...others(hands)], random);
  const unseenReplies = shuffle([...replies.stock, ...others(held).filter(Boolean)], random);
  const changed = {
    hands: hands.map((hand, seat) => (seat === viewer ? hand : unseen.splice(0, hand.length))),
    held: held.map((reply, seat) => (seat === viewer || !reply ? reply : unseenReplies.pop())),
    putAway: unseen.splice(0, putAway.length),
    dilemmas: { ...dilemmas, stock: unseen },
    replies: { ...replies, stock: unseenReplies },
  };
  return { state, hidden: { ...hidden, ...changed } };
}

refereePlayouts(scruples, { options, taps });
dealerPlayouts(scruples, { options, taps, deck, cards, box, disguise });
