import { checkBallotEvent, isBallotEvent } from '../../../engine/ballot';
import { ALLOWED, type Checked, refuse, refuseFinally, worstRefusal } from '../../../engine/result';
import { checkSeats, checkTableEvent, isTableEvent } from '../../../engine/table';
import { copiesOf, highestCard, isCard, isRoll, SMALLEST_MELD, sameCards, without } from './cards';
import { cardsPlayed, type LayOffPlay, type MeldPlay, type Play, type ScrummyEvent } from './events';
import { layOff } from './lay-off';
import { findMelds } from './melds';
import { whyNot } from './near-miss';
import type { Reason } from './reasons';
import { SEATS } from './seats';
import { cardsIn, findTableMeld, judgesOf, needsVote, type State, scores } from './state';

const ALLOWED_WHILE_JUDGING: readonly ScrummyEvent['type'][] = ['reseated', 'way-changed', 'ended-early', 'abandoned'];

export function check(state: State, event: ScrummyEvent): Checked<Reason> {
  const { table, proposal } = state;
  if (isBallotEvent(event)) return checkBallotEvent(proposal?.ballot ?? null, event);
  if (event.type === 'ruled') return proposal ? ALLOWED : refuseFinally('no-vote');
  if (proposal && !ALLOWED_WHILE_JUDGING.includes(event.type)) return refuseFinally('judges-are-out');
  if (isTableEvent(event)) return checkTableEvent(table, event, SEATS);
  switch (event.type) {
    case 'rolled':
      return worstRefusal(
        checkSeats(table, event.seat),
        checkRoll(state, event.roll),
        event.seat === table.turn ? ALLOWED : refuseFinally('not-their-turn', { seat: event.seat }),
      );
    case 'die-rolled':
      return checkRoll(state, event.roll);
    case 'melded':
    case 'laid-off':
      return worstRefusal(checkPlay(state, event), needsVote(state, event) ? refuse('needs-vote') : ALLOWED);
    case 'proposed':
      return worstRefusal(checkPlay(state, event.play), checkProposal(state, event.play));
    case 'points-added':
      return worstRefusal(checkSeats(table, event.seat), checkPoints(scores(state)[event.seat] ?? 0, event.points));
    case 'turn-ended':
      return worstRefusal(
        checkSeats(table, event.seat, event.next),
        event.seat === table.turn ? ALLOWED : refuseFinally('not-their-turn', { seat: event.seat }),
      );
    case 'stalled':
      return ALLOWED;
  }
}

function checkRoll({ options }: State, roll: number): Checked<Reason> {
  const highest = highestCard(options.deck);
  if (!isRoll(roll)) return refuseFinally('no-such-roll');
  return roll > highest ? refuse('roll-again', { number: highest }) : ALLOWED;
}

function checkPoints(score: number, points: number): Checked<Reason> {
  if (!Number.isInteger(points) || points === 0) return refuseFinally('no-points');
  return score + points < 0 ? refuseFinally('below-zero') : ALLOWED;
}

/** Checks neither whose turn it is nor this turn's roll, so that a play that was missed can be entered later. */
function checkPlay(state: State, play: Play): Checked<Reason> {
  const cards = cardsPlayed(play);
  const highest = highestCard(state.options.deck);
  if (cards.length === 0) return refuseFinally('no-cards');
  if (!cards.every((card) => isCard(card) && card <= highest)) return refuseFinally('no-such-card');
  return worstRefusal(
    checkSeats(state.table, play.seat),
    play.seat === play.to ? refuse('not-yourself') : ALLOWED,
    play.type === 'melded' ? checkMeld(state, play) : checkLayOff(state, play),
    checkCopies(state, cards),
  );
}

function checkMeld(state: State, play: MeldPlay): Checked<Reason> {
  return worstRefusal(
    checkSeats(state.table, play.to),
    findTableMeld(state, play.id) ? refuseFinally('already-laid') : ALLOWED,
    checkRoll(state, play.roll),
    checkClaim(play),
  );
}

function checkClaim({ roll, meld }: MeldPlay): Checked<Reason> {
  if (meld.cards.length < SMALLEST_MELD) return refuse('too-few');
  if (meld.pattern === 'invented') return meld.name.trim() ? ALLOWED : refuse(unnamedReason(roll, meld.cards));
  const found = findMelds(roll, meld.cards).find(({ pattern }) => pattern === meld.pattern);
  const matches =
    found?.tier === meld.tier && (found.start ?? 0) === (meld.start ?? 0) && `${found.cards}` === `${meld.cards}`;
  return matches ? ALLOWED : refuseFinally('no-pattern');
}

function unnamedReason(roll: number, cards: readonly number[]): Reason {
  return findMelds(roll, cards).length > 0 ? 'needs-name' : whyNot(roll, cards).reason;
}

function checkLayOff(state: State, { id, to, cards, order }: LayOffPlay): Checked<Reason> {
  const laid = findTableMeld(state, id);
  if (laid?.owner !== to) return refuseFinally('no-such-meld');
  if (state.table.left.includes(to)) return refuse('meld-closed', { seat: to });
  const { meld, strays } = laid;
  if (meld.pattern === 'invented') {
    return !order || isInsertion(meld.cards, cards, order) ? ALLOWED : refuseFinally('old-cards-moved');
  }
  const grown = layOff(meld, cards);
  return grown.ok || (strays.length > 0 && layOff(meld, [...strays, ...cards]).ok) ? ALLOWED : grown;
}

/** Whether `order` is the old cards, still in their order, with the new ones among them. */
export function isInsertion(old: readonly number[], added: readonly number[], order: readonly number[]): boolean {
  const kept = order.reduce((count, card) => (card === old[count] ? count + 1 : count), 0);
  return kept === old.length && sameCards(without(order, old), added);
}

function checkCopies({ melds, options }: State, cards: readonly number[]): Checked<Reason> {
  const all = [...melds.flatMap(cardsIn), ...cards];
  const extra = cards.find((card) => all.filter((each) => each === card).length > copiesOf(options.deck, card));
  return extra === undefined ? ALLOWED : refuse('no-more-copies', { number: extra });
}

/** A player may put one meld and one lay-off to the judges in a turn. */
export function checkProposal(state: State, play: Pick<Play, 'type' | 'seat' | 'to'>): Checked<Reason> {
  if (judgesOf(state.table, play).length === 0) return refuse('no-judges');
  const asked = state.verdicts.some((verdict) => verdict.play.seat === play.seat && verdict.play.type === play.type);
  return asked ? refuse('one-proposal') : ALLOWED;
}
