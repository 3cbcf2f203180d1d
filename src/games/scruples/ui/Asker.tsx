import type { ComponentChildren, JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Spotlight } from '../../../ui/Spotlight';
import { lapsAreUp } from '../rules/laps';
import type { Scruples } from '../rules/state';

interface AskerProps {
  readonly match: Onlooker<Scruples>;
  readonly children?: ComponentChildren;
}

/** Who has to speak, between challenges. */
export function Asker({ match, children }: AskerProps): JSX.Element {
  return <Spotlight {...headline(match)}>{children}</Spotlight>;
}

function headline({ state, name, person }: Onlooker<Scruples>): { label: string; name: string } {
  const { stage, table, hands } = state;
  if (lapsAreUp(state)) return { label: 'That was the last question', name: 'Any challenge?' };
  const asker = person(table.turn).name;
  if (stage.name !== 'question')
    return { label: hands[table.turn] === 1 ? 'Asking, for the win' : 'Asking', name: asker };
  if (stage.seat !== null) return { label: `${name(stage.asker)} asks`, name: person(stage.seat).name };
  return { label: 'Asking someone else, after a Fifth', name: asker };
}
