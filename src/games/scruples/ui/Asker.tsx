import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Spotlight } from '../../../ui/Spotlight';
import { lapLimitReached } from '../rules/laps';
import type { Scruples } from '../rules/state';

interface AskerProps {
  readonly match: Onlooker<Scruples>;
  readonly children?: ComponentChildren;
}

/** Says who asks or answers, while no challenge is under way. */
export function Asker({ match, children }: AskerProps): JSX.Element {
  return <Spotlight {...headline(match)}>{children}</Spotlight>;
}

function headline({ state, name }: Onlooker<Scruples>): { label: string; name: string } {
  const { stage, table, hands } = state;
  if (lapLimitReached(state)) return { label: t`That was the last question`, name: t`Any challenge?` };
  const asker = name(table.turn);
  if (stage.name !== 'question') {
    return { label: hands[table.turn] === 1 ? t`One right guess from winning` : t`This turn`, name: t`${asker} asks` };
  }
  if (stage.seat === null) return { label: t`Someone pleaded the Fifth`, name: t`${asker} asks again` };
  return { label: t`${{ asker: name(stage.asker) }} has asked`, name: t`${{ player: name(stage.seat) }} answers` };
}
