import type { World } from '../../../engine/dealer';
import { type Checked, ok, refuseFinally } from '../../../engine/result';
import type { Seat } from '../../../engine/table';
import { tidy } from '../../../engine/text';
import { referee } from '../rules';
import { afterSpeech, askerIsDeciding, challengeBy, challengers } from '../rules/calls';
import { settlementOf } from '../rules/challenge';
import { askableSeats } from '../rules/question';
import type { Reason } from '../rules/reasons';
import { type Question, speakerOf } from '../rules/state';
import { verdictOf } from '../rules/verdict';
import { dilemmasLeft, type ScruplesDealerState, type ScruplesEntry } from './cards';
import { dilemmaOf } from './deck-setup';
import { LONGEST_REASON, type Move, REPLIES } from './schemas';

type Played = Checked<Reason, readonly ScruplesEntry[]>;

const OUT_OF_ORDER = refuseFinally('out-of-order');

/** Only one seat has moves at a time. Calling a challenge and voting are not moves: the referee handles them. */
export function seatToMove({ state }: ScruplesDealerState): Seat | null {
  const { stage, table } = state;
  switch (stage.name) {
    case 'between-turns':
      return table.turn;
    case 'question':
      return stage.seat ?? stage.asker;
    case 'answer':
      // The next asker ends the time for challenges, unless it is their own answer that could be challenged.
      if (stage.caller === null) return (table.turn === stage.seat ? challengers(state)[0] : undefined) ?? table.turn;
      return askerIsDeciding(state, stage) ? stage.asker : stage.caller;
    case 'accusation':
    case 'defence':
      return speakerOf(stage);
    case 'vote':
      return null;
    case 'count':
      return verdictOf(stage)?.winner ?? stage.challenger;
  }
}

export function movesOf(deal: ScruplesDealerState, seat: Seat): Move[] {
  const { state, hidden } = deal;
  const { stage } = state;
  if (seat !== seatToMove(deal)) return [];
  const hand = hidden.hands[seat] ?? [];
  const canSwap = dilemmasLeft(hidden) > 0;
  if (stage.name === 'between-turns') {
    const others = askableSeats(state);
    return [
      ...hand.flatMap((card) => others.map((other): Move => ({ type: 'ask', card, seat: other }))),
      ...(canSwap ? hand.map((card): Move => ({ type: 'swap', card })) : []),
    ];
  }
  if (stage.name !== 'question') {
    return hidden.choosing ? hand.map((card) => ({ type: 'give', card })) : [{ type: 'carry-on' }];
  }
  if (stage.seat === null) return askableSeats(state).map((other) => ({ type: 'redirect', seat: other }));
  const moves = REPLIES.map((reply): Move => ({ type: 'answer', reply }));
  if (referee.check(state, { type: 'pleaded', asker: stage.asker, seat }).ok) moves.push({ type: 'plead' });
  return canSwap ? [...moves, { type: 'put-away' }] : moves;
}

export function play(deal: ScruplesDealerState, seat: Seat, move: Move, world: World): Played {
  if (seat !== seatToMove(deal)) return refuseFinally('not-your-move', { seat });
  if ('card' in move && !deal.hidden.hands[seat]?.includes(move.card)) return refuseFinally('not-in-hand');
  if ((move.type === 'swap' || move.type === 'put-away') && dilemmasLeft(deal.hidden) === 0)
    return refuseFinally('no-spare-card');
  const played = entriesOf(deal, seat, move, world);
  const event = played.ok ? played.value[0]?.event : undefined;
  const checked = event ? referee.check(deal.state, event) : played;
  return checked.ok ? played : checked;
}

function entriesOf(deal: ScruplesDealerState, seat: Seat, move: Move, { now }: World): Played {
  const { state, hidden } = deal;
  const { stage } = state;
  if (stage.name === 'between-turns') return chooseCard(deal, seat, move);
  if (stage.name === 'question') return respond(deal, stage, seat, move);
  if (move.type !== (hidden.choosing ? 'give' : 'carry-on') || stage.name === 'vote') return OUT_OF_ORDER;
  if (stage.name === 'answer') {
    if (stage.caller === null) return ok([{ event: { type: 'answer-accepted' } }]);
    return ok(challengeBy(state, stage, stage.caller, now).map((event) => ({ event })));
  }
  if (stage.name !== 'count') return ok([{ event: afterSpeech(state, stage, now) }]);
  const verdict = verdictOf(stage);
  const event = settlementOf(stage);
  if (!verdict) return ok([{ event }]);
  if (move.type !== 'give') return ok([{ seen: { type: 'choosing', seat } }]);
  return ok([
    { event, seen: { type: 'handed', from: seat, to: verdict.loser }, secret: { type: 'card', card: move.card } },
  ]);
}

function chooseCard({ hidden }: ScruplesDealerState, seat: Seat, move: Move): Played {
  if (move.type === 'swap') return ok([{ seen: { type: 'swapped', seat }, secret: { type: 'card', card: move.card } }]);
  if (move.type !== 'ask') return OUT_OF_ORDER;
  const { text } = dilemmaOf(hidden.setup, move.card);
  return ok([
    { event: { type: 'asked', asker: seat, seat: move.seat } },
    { seen: { type: 'read', seat, card: move.card, ...(text !== undefined && { text }) } },
  ]);
}

function respond({ hidden }: ScruplesDealerState, question: Question, seat: Seat, move: Move): Played {
  const { asker } = question;
  if (question.seat === null) {
    return move.type === 'redirect' ? ok([{ event: { type: 'asked', asker, seat: move.seat } }]) : OUT_OF_ORDER;
  }
  if (move.type === 'plead') return ok([{ event: { type: 'pleaded', asker, seat } }]);
  if (move.type === 'put-away')
    return ok([{ event: { type: 'question-withdrawn' }, seen: { type: 'put-away', seat } }]);
  const held = hidden.held[asker];
  if (move.type !== 'answer' || !held) return OUT_OF_ORDER;
  const reason = tidy(move.reason ?? '', LONGEST_REASON);
  return ok([
    {
      event: { type: 'answered', asker, seat, matched: move.reply === held },
      seen: { type: 'replied', asker, seat, reply: move.reply, held, ...(reason && { reason }) },
    },
  ]);
}
