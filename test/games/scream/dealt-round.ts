import * as v from 'valibot';
import { decide } from '../../../src/engine/action';
import { botAction } from '../../../src/engine/bots';
import { applyEntries, startPosition } from '../../../src/engine/position';
import { seededRandom } from '../../../src/engine/random';
import { dealer } from '../../../src/games/scream/dealer';
import { referee } from '../../../src/games/scream/rules';

export const [ADA, BEN, CLEO] = [0, 1, 2];

const ruleSet = { referee, dealer };
const world = { random: seededRandom(1), now: 0 };

/** A row as an onlooker with all the secrets would write it: face-down cards are in brackets. */
function written({ values, faceUp }, row) {
  return row.map((card) => (faceUp[card] ? values[card] : `(${values[card]})`)).join(' ');
}

function tableAt(position, entries = []) {
  const { cards } = position.hidden;
  const attempt = (action) => decide(ruleSet, position, action, world);
  const act = (action) => {
    const decision = attempt(action);
    if (!decision.ok) throw new Error(`${JSON.stringify(action)} was refused: ${decision.reason}`);
    return tableAt(decision.value.position, [...entries, ...decision.value.entries]);
  };
  const due = () => dealer.waitingFor(position)[0];
  const move = (played, seat = due()) => ({
    kind: 'move',
    moves: [{ seat, move: typeof played === 'string' ? { type: played } : played }],
  });
  const at = (place, index) => (typeof place === 'number' ? cards.campsites[place] : cards[place])[index];
  return {
    position,
    entries,
    at,
    state: position.state,
    waiting: dealer.waitingFor(position),
    view: (viewer) => dealer.view(position, viewer),
    isPrivate: () => dealer.isPrivate(position, due()),
    moves: () => dealer.moves(position, due()),
    campsite: (seat) => written(cards, cards.campsites[seat]),
    deck: written(cards, cards.deck),
    discards: written(cards, cards.discards),
    tap: (event) => act({ kind: 'tap', events: [event] }),
    tapRefusal: (event) => attempt({ kind: 'tap', events: [event] }).reason,
    refusal: (played, seat) => attempt(move(played, seat)).reason,
    by: (seat, played) => act(move(played, seat)),
    /** Moves for whoever is due. */
    play: (first, ...rest) => rest.reduce((table, played) => table.play(played), act(move(first))),
    pick: (place, ...indexes) =>
      act({ kind: 'move', moves: indexes.flatMap((index) => move({ type: 'pick', card: at(place, index) }).moves) }),
    bot: (level) => act(botAction(ruleSet, position, { [due()]: level }, world.random)),
  };
}

/** A round with Ada to play. Each campsite has six cards, the first face up; the discard is a 2. */
export function dealtRound(campsites, deck, { options = {}, setup = {}, arranged = true } = {}) {
  const seats = campsites.map((_, seat) => seat);
  const opening = {
    seats: seats.length,
    starter: ADA,
    options: v.parse(referee.options, options),
    deck: v.parse(dealer.setup, setup),
  };
  const deal = {
    seen: { seat: ADA, deed: { type: 'deal', seats }, cards: [] },
    secret: [...campsites.flat(), 2, ...deck],
  };
  const dealt = tableAt(applyEntries(ruleSet, startPosition(ruleSet, opening), [deal]));
  return arranged ? dealt.play(...seats.map(() => 'ready')) : dealt;
}
