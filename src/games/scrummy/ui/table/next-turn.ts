import { t } from '@lingui/core/macro';
import { leftOf } from '../../../../engine/table';
import type { TableMatch } from '../../../../game-kit/match-props';
import { highestCard } from '../../rules/cards';
import type { ScrummyEvent } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { targetReached } from '../../rules/state';

export interface NextTurn {
  /** On a button. */
  readonly label: string;
  /** Beside the die where that is the button. Null where the tap ends the match, which the die never does. */
  readonly caption: string | null;
  readonly run: () => void;
}

/** The one tap that moves play on. With the app's die it also rolls. With a real die and scores only, there is none. */
export function nextTurnOf(match: TableMatch<Scrummy>): NextTurn | null {
  const { table, options, roll } = match.state;
  const { turn } = table;
  const next = leftOf(table, turn);
  const ended: ScrummyEvent = { type: 'turn-ended', seat: turn, next };
  const thrown = (): number => 1 + match.random(highestCard(options.deck));
  const tapping = (label: string, caption: string | null, events: () => ScrummyEvent[]): NextTurn => ({
    label,
    caption,
    run: () => match.tap(...events()),
  });
  if (targetReached(match.state)) return tapping(t`Finish the match`, null, () => [ended]);
  if (table.lighter) {
    return options.die === 'real'
      ? null
      : tapping(t`Roll the die`, t`Tap the die to roll`, () => [{ type: 'die-rolled', roll: thrown() }]);
  }
  const isFirstRoll = options.die === 'app' && roll === null;
  const player = match.name(isFirstRoll ? turn : next);
  const caption = t`Tap the die for ${player}`;
  if (isFirstRoll)
    return tapping(t`Roll for ${player}`, caption, () => [{ type: 'rolled', seat: turn, roll: thrown() }]);
  if (options.die === 'real') return tapping(t`Next: ${player}`, caption, () => [ended]);
  return tapping(t`Next: ${player} rolls`, caption, () => [ended, { type: 'rolled', seat: next, roll: thrown() }]);
}
