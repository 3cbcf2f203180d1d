import type { Dealer } from '../../../engine/dealer';
import { ALLOWED, type Result, refuseFinally } from '../../../engine/result';
import type { ScruplesEvent } from '../rules/events';
import type { Scruples } from '../rules/state';
import { verdictOf } from '../rules/verdict';
import { BoxSchema } from './box';
import { applyToCards, type Deck, type ScruplesDeal, spare, startCards } from './cards';
import { nextDraw } from './draws';
import { MoveSchema, SecretSchema, SeenSchema } from './entries';
import { mover, movesOf, play } from './moves';
import { viewOf } from './view';

/** People still run the challenge themselves. Whatever moves a card is the dealer's. */
function admits({ state, hidden }: ScruplesDeal, event: ScruplesEvent): Result<void> {
  const { stage, options } = state;
  const unless = (dealersJob: boolean): Result<void> => (dealersJob ? refuseFinally('dealers-job') : ALLOWED);
  switch (event.type) {
    case 'asked':
    case 'pleaded':
    case 'answered':
    case 'question-withdrawn':
    case 'hand-set':
    case 'fifth-set':
      return unless(true);
    case 'challenged':
      return unless(event.catchingUp === true);
    case 'vote-opened':
    case 'chips-counted':
      return unless(hidden.choosing);
    case 'challenge-settled':
      return unless(stage.name !== 'count' || verdictOf(stage) !== null || verdictOf(event) !== null);
    case 'turn-handed':
      return stage.name === 'question' ? refuseFinally('question-under-way') : ALLOWED;
    case 'joined':
      return spare(hidden) < options.handSize
        ? refuseFinally('too-few-dilemmas', { number: options.handSize })
        : ALLOWED;
    default:
      return ALLOWED;
  }
}

export const dealer: Dealer<Scruples, Deck> = {
  setup: BoxSchema,
  seen: SeenSchema,
  secret: SecretSchema,
  move: MoveSchema,
  start: startCards,
  next: nextDraw,
  waitingFor(deal) {
    const seat = mover(deal);
    return seat === null ? [] : [seat];
  },
  moves: movesOf,
  isPrivate: (deal, seat) => seat === mover(deal) && (deal.state.stage.name === 'quiet' || deal.hidden.choosing),
  play,
  admits,
  apply: applyToCards,
  reveals: ({ seen }) => seen !== undefined && seen.type !== 'choosing' && seen.type !== 'reshuffled',
  view: viewOf,
};
