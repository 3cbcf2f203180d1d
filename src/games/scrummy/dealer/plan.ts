import { sum } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import { holds, without } from '../rules/cards';
import { layOff } from '../rules/lay-off';
import type { Meld } from '../rules/melds';
import { bestDiscard, type Opening, opening, plus, type Setting, type Turn, winningChance } from './prospects';

const NOT_YET_LAID = -1;

export type Step =
  | { readonly type: 'meld'; readonly meld: Meld; readonly to: Seat }
  | { readonly type: 'lay-off'; readonly id: number; readonly cards: readonly number[] }
  | { readonly type: 'discard'; readonly card: number };

/** A way to play the rest of a turn. Only its first step is kept, since the bot thinks again after each. */
export interface Plan {
  readonly worth: number;
  readonly first: Step;
}

/** Tries no meld, and each meld on the leader and on the player nearest the target. */
export function bestPlan(setting: Setting, turn: Turn, melds: readonly Meld[]): Plan {
  const { points } = turn;
  const byScore = setting.rivals.toSorted((a, b) => (points[a] ?? 0) - (points[b] ?? 0));
  const targets = byScore.filter((_, at) => at === 0 || at === byScore.length - 1);
  let best = layOffPlan(setting, turn);
  for (const meld of melds) {
    for (const to of targets) {
      const { worth } = layOffPlan(setting, {
        ...turn,
        hand: without(turn.hand, meld.cards),
        points: plus(points, to, sum(meld.cards)),
        openings: [...turn.openings, opening(NOT_YET_LAID, to, meld)],
      });
      if (worth > best.worth) best = { worth, first: { type: 'meld', meld, to } };
    }
  }
  return best;
}

/** Lays off one fit at a time, the most telling first, and stops where stopping is worth most. */
function layOffPlan(setting: Setting, turn: Turn): Plan {
  const discard = bestDiscard(setting, turn);
  const stop: Plan = { worth: discard.worth, first: { type: 'discard', card: discard.card } };
  const fit = mostTellingFit(setting, turn);
  const grown = fit && layOff(fit.open.meld, fit.cards);
  if (!fit || !grown?.ok) return stop;
  const { open, cards, points } = fit;
  const openings = turn.openings.map((each) => (each === open ? opening(open.id, open.owner, grown.value) : each));
  const { worth } = layOffPlan(setting, { kept: turn.kept, hand: without(turn.hand, cards), points, openings });
  return worth > stop.worth ? { worth, first: { type: 'lay-off', id: open.id, cards } } : stop;
}

interface Fit {
  readonly open: Opening;
  readonly cards: readonly number[];
  readonly points: readonly number[];
  readonly chance: number;
}

function mostTellingFit(setting: Setting, turn: Turn): Fit | null {
  let best: Fit | null = null;
  for (const open of turn.openings) {
    if (open.owner === setting.me) continue;
    for (const cards of open.fits) {
      if (!turn.hand.includes(cards[0] ?? -1) || !holds(turn.hand, cards)) continue;
      const points = plus(turn.points, open.owner, sum(cards));
      const chance = winningChance(setting, points);
      if (!best || chance > best.chance) best = { open, cards, points, chance };
    }
  }
  return best;
}
