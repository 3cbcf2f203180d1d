import * as v from 'valibot';
import { type Action, decide } from '../../engine/action';
import type { Dealer, Entry, World } from '../../engine/dealer';
import { type Position, type RuleSet, startPosition } from '../../engine/position';
import type { Referee } from '../../engine/referee';
import type { LearnerMove, Lesson } from '../../game-kit/lesson';

/** Where a guided hand stands. It lives in memory only. */
export interface GuidedHand {
  readonly ruleSet: RuleSet & { readonly dealer: Dealer };
  readonly lesson: Lesson;
  readonly position: Position;
  /** The index of the step that the learner is on. Past the last, the hand is over. */
  readonly step: number;
  /** What the other seats have yet to do before that step begins. */
  readonly waiting: readonly Action[];
  /** Every action's entries, with the position that it was played in. */
  readonly played: readonly { readonly before: Position; readonly entries: readonly Entry[] }[];
}

export function dealGuidedHand(referee: Referee, dealer: Dealer, lesson: Lesson, world: World): GuidedHand {
  const stacked: Dealer = {
    ...dealer,
    next: (current, now) => dealer.next(current, now).map((entry) => lesson.stack(entry, current)),
  };
  const ruleSet = { referee, dealer: stacked };
  const position = startPosition(ruleSet, {
    seats: lesson.seats,
    starter: 0,
    options: v.parse(referee.options, lesson.options),
    deck: v.parse(dealer.setup, lesson.deck),
  });
  return playScripted({ ruleSet, lesson, position, step: 0, waiting: [{ kind: 'deal' }], played: [] }, world);
}

function after(hand: GuidedHand, action: Action, world: World): GuidedHand | null {
  const decided = decide(hand.ruleSet, hand.position, action, world);
  if (!decided.ok) return null;
  const { position, entries } = decided.value;
  return { ...hand, position, played: [...hand.played, { before: hand.position, entries }] };
}

/** Plays the next action of the other seats. */
export function playScripted(hand: GuidedHand, world: World): GuidedHand {
  const [action, ...waiting] = hand.waiting;
  const next = action && after(hand, action, world);
  if (!next) throw new Error(`The rules refuse the lesson’s ${JSON.stringify(action)}.`);
  return { ...next, waiting };
}

function movesIn(action: Action): LearnerMove[] {
  if (action.kind === 'move') return action.moves.map(({ move }) => move);
  if (action.kind === 'call') return [{ type: 'call', id: action.id }];
  return action.kind === 'vote' ? [{ type: 'vote', id: action.vote }] : [];
}

/** The hand after the learner's tap, or null if that is not what the step asks for. */
export function playLearner(hand: GuidedHand, action: Action, world: World): GuidedHand | null {
  const step = hand.lesson.steps[hand.step];
  const verdicts = movesIn(action).map((move) => step?.judge(move, hand.position) ?? 'wrong');
  const next = verdicts.length > 0 && !verdicts.includes('wrong') ? after(hand, action, world) : null;
  return next && verdicts.includes('done') ? { ...next, step: hand.step + 1, waiting: step?.others ?? [] } : next;
}
