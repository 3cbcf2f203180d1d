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

export function headline({ state, name }: Onlooker<Scruples>): { label: string; name: string } {
  const { stage, table, hands } = state;
  if (!state.handsKnown) return { label: t`Only challenges are followed`, name: t`Play on` };
  if (lapLimitReached(state)) return { label: t`That was the last question`, name: t`Any challenge?` };
  const asker = name(table.turn);
  if (stage.name !== 'question') {
    return { label: hands[table.turn] === 1 ? t`One right guess from winning` : t`This turn`, name: t`${asker} asks` };
  }
  const label =
    stage.pleader === null ? t`${asker} has asked` : t`${{ player: name(stage.pleader) }} pleaded the Fifth`;
  if (stage.seat === null) return { label, name: t`${asker} asks again` };
  const player = name(stage.seat);
  return { label, name: stage.pleader === null ? t`${player} answers` : t`${player} must answer` };
}
