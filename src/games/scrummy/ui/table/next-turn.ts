import { t } from '@lingui/core/macro';
import { leftOf } from '../../../../engine/table';
import type { TableMatch } from '../../../../game-kit/match-props';
import type { ScrummyEvent } from '../../rules/events';
import { withDieThrown } from '../../rules/own-turn';
import type { Scrummy } from '../../rules/referee';
import { targetReached } from '../../rules/state';

/** Stands in a roll until the table phone throws the die. */
const NOT_THROWN = 1;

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
  const tapping = (label: string, caption: string | null, event: ScrummyEvent): NextTurn => ({
    label,
    caption,
    run: () => match.tap(...(match.atTable ? withDieThrown(match.state, event, match.random) : [event])),
  });
  if (table.lighter && !(match.atTable && targetReached(match.state))) {
    return options.die === 'real'
      ? null
      : tapping(t`Roll the die`, t`Tap the die to roll`, { type: 'die-rolled', roll: NOT_THROWN });
  }
  if (targetReached(match.state)) return tapping(t`Finish the match`, null, ended);
  const isFirstRoll = options.die === 'app' && roll === null;
  const player = match.name(isFirstRoll ? turn : next);
  const caption = t`Tap the die for ${player}`;
  if (!isFirstRoll)
    return tapping(options.die === 'real' ? t`Next: ${player}` : t`Next: ${player} rolls`, caption, ended);
  const label = match.atTable ? t`Roll for ${player}` : t`Roll the die`;
  return tapping(label, caption, { type: 'rolled', seat: turn, roll: NOT_THROWN });
}
