import type { Advice, Coach } from '../../../engine/coach';
import type { BotSight } from '../../../engine/dealer';
import { sum } from '../../../engine/lists';
import { othersFrom, type Seat } from '../../../engine/table';
import { askableSeats } from '../rules/question';
import { hasFifth, type Scruples, type ScruplesState } from '../rules/state';
import type { Cards, Deck } from './cards';
import { COPIES_OF_A_REPLY } from './draws';
import { REPLIES, type Reply } from './schemas';
import { viewOf } from './view';

// No program knows what a friend would answer, so this coach only counts what everyone has seen, and grades no move.

/** Besides its view, a seat knows only what everyone knows. */
export interface Memory extends Pick<Cards, 'answers' | 'repliesShown'> {
  readonly seat: Seat;
  readonly state: ScruplesState;
}

/** Whom to ask, by how often each has given the wanted answer in this match. */
export interface Asking {
  readonly kind: 'ask';
  readonly wanted: Reply;
  /** The likeliest first. */
  readonly records: readonly {
    readonly seat: Seat;
    readonly answers: number;
    readonly hits: number;
    readonly canPlead: boolean;
  }[];
}

/** What the asker's reply card may be, by the reply cards that this seat has not seen. */
export interface Answering {
  readonly kind: 'answer';
  readonly asker: Seat;
  /** The rarest first. */
  readonly unseen: readonly { readonly reply: Reply; readonly copies: number; readonly share: number }[];
  /** A right guess wins the match for the asker. */
  readonly lastCard: boolean;
  readonly canPlead: boolean;
}

export type Choice = Asking | Answering;

function asking({ state, answers }: Memory, wanted: Reply): Asking {
  const records = askableSeats(state).map((seat) => {
    const given = answers.filter((answer) => answer.seat === seat);
    const hits = given.filter(({ reply }) => reply === wanted).length;
    return { seat, answers: given.length, hits, canPlead: state.stage.name !== 'question' && hasFifth(state, seat) };
  });
  // One answer of each kind is added, so that a short record says little.
  const rate = ({ hits, answers: count }: Asking['records'][number]): number => (hits + 1) / (count + REPLIES.length);
  records.sort((one, other) => rate(other) - rate(one) || Number(one.canPlead) - Number(other.canPlead));
  return { kind: 'ask', wanted, records };
}

function answering({ view, memory, moves }: BotSight<Deck>, asker: Seat): Answering {
  const seen = [...memory.repliesShown, view.held];
  const copiesOf = (reply: Reply): number => COPIES_OF_A_REPLY - seen.filter((card) => card === reply).length;
  const all = sum(REPLIES.map(copiesOf));
  return {
    kind: 'answer',
    asker,
    unseen: REPLIES.map((reply) => ({ reply, copies: copiesOf(reply), share: copiesOf(reply) / all })).sort(
      (one, other) => one.copies - other.copies,
    ),
    lastCard: memory.state.hands[asker] === 1,
    canPlead: moves.some(({ type }) => type === 'plead'),
  };
}

function advise(sight: BotSight<Deck>): Advice<Deck> | null {
  const { view, memory, moves } = sight;
  const { stage } = memory.state;
  if (view.held && moves.some(({ type }) => type === 'ask' || type === 'redirect'))
    return { choice: asking(memory, view.held), moves: [] };
  return stage.name === 'question' && stage.seat === memory.seat
    ? { choice: answering(sight, stage.asker), moves: [] }
    : null;
}

export const coach: Coach<Scruples, Deck> = {
  hasHintsRule: ({ options }) => options.hints,
  memory: ({ state, hidden }, seat) => ({ seat, state, answers: hidden.answers, repliesShown: hidden.repliesShown }),
  view: (deal, seat) => viewOf(deal, seat),
  advise,
  /** How many dilemmas fewer the seat holds than the best of the others. */
  standing({ memory: { seat, state } }) {
    const theirs = othersFrom(state.table, seat).map((other) => state.hands[other] ?? 0);
    return theirs.length === 0 ? 0 : Math.min(...theirs) - (state.hands[seat] ?? 0);
  },
};
