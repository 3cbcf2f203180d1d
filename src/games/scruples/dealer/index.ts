import type { Dealer } from '../../../engine/dealer';
import { ALLOWED, type Checked, refuseFinally } from '../../../engine/result';
import type { ScruplesEvent } from '../rules/events';
import type { Reason } from '../rules/reasons';
import type { Scruples } from '../rules/state';
import { verdictOf } from '../rules/verdict';
import { applyToCards, type Deck, dilemmasLeft, type ScruplesDealerState, startCards } from './cards';
import { coach } from './coach';
import { DeckSetupSchema } from './deck-setup';
import { nextDraw } from './draws';
import { movesOf, play, seatToMove } from './moves';
import { MoveSchema, SecretSchema, SeenSchema } from './schemas';
import { viewOf } from './view';

/** Players may tap the events of a challenge, but no event that moves a card: those come from the dealer. */
function admits({ state, hidden }: ScruplesDealerState, event: ScruplesEvent): Checked<Reason> {
  const { stage, options } = state;
  const refuseIf = (dealersJob: boolean): Checked<Reason> => (dealersJob ? refuseFinally('dealers-job') : ALLOWED);
  switch (event.type) {
    case 'asked':
    case 'pleaded':
    case 'answered':
    case 'question-withdrawn':
    case 'hand-set':
    case 'fifth-set':
    case 'challenge-dropped':
    case 'way-changed':
      return refuseIf(true);
    case 'challenged':
      return refuseIf(event.catchingUp === true);
    case 'vote-opened':
    case 'chips-counted':
      return refuseIf(hidden.choosing);
    case 'challenge-settled':
      return refuseIf(stage.name !== 'count' || verdictOf(stage) !== null || verdictOf(event) !== null);
    case 'turn-handed':
      return stage.name === 'question' ? refuseFinally('question-under-way') : ALLOWED;
    case 'joined':
      return dilemmasLeft(hidden) < options.handSize
        ? refuseFinally('too-few-dilemmas', { number: options.handSize })
        : ALLOWED;
    default:
      return ALLOWED;
  }
}

export const dealer: Dealer<Scruples, Deck> = {
  setup: DeckSetupSchema,
  seen: SeenSchema,
  secret: SecretSchema,
  move: MoveSchema,
  coach,
  start: startCards,
  next: nextDraw,
  waitingFor(deal) {
    const seat = seatToMove(deal);
    return seat === null ? [] : [seat];
  },
  moves: movesOf,
  isPrivate: (deal, seat) =>
    seat === seatToMove(deal) && (deal.state.stage.name === 'between-turns' || deal.hidden.choosing),
  play,
  admits,
  apply: applyToCards,
  reveals: ({ seen }) => seen !== undefined && seen.type !== 'choosing' && seen.type !== 'reshuffled',
  view: viewOf,
};
