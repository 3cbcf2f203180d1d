import type { JSX } from 'preact';
import { isPresent } from '../../../engine/table';
import type { Moment } from '../../../game-kit/game-screens';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import type { Scruples, ScruplesState } from '../rules/state';
import { describe } from './wording';

interface ChartProps {
  readonly match: Onlooker<Scruples>;
  readonly moments: readonly Moment<Scruples>[];
}

/** A turn as it stood once its challenge was over, with what happened in it. */
interface Turn {
  state: ScruplesState;
  readonly story: string[];
}

function turnsOf({ match, moments }: ChartProps): Turn[] {
  const turns: Turn[] = [];
  for (const { events, state } of moments) {
    const last = turns.at(-1);
    const story = events
      .filter(({ type }) => type === 'answered' || type === 'challenge-settled' || type === 'hand-set')
      .flatMap((event) => describe(event, state, match.name) ?? []);
    const opensTurn = events.some(({ type }) => type === 'answered' || type === 'hand-set');
    if (!last || opensTurn || (turns.length === 1 && story.length > 0)) turns.push({ state, story });
    else {
      last.state = state;
      last.story.push(...story);
    }
  }
  return turns;
}

export function Chart(props: ChartProps): JSX.Element {
  const { state, person } = props.match;
  const turns = turnsOf(props);
  const stepName = (turn: number): string => (turn === 0 ? 'The deal' : `Turn ${turn}`);
  return (
    <LineChart
      title="Cards left"
      stepHeading="Turn"
      stepName={stepName}
      tick={(turn) => (turn === 0 ? 'Deal' : String(turn))}
      detail={(turn) => [stepName(turn), ...(turns[turn]?.story ?? [])].join(' · ')}
      series={state.table.order.map((seat) => ({
        person: person(seat),
        dashed: !isPresent(state.table, seat),
        values: turns.map((turn) => (isPresent(turn.state.table, seat) ? (turn.state.hands[seat] ?? null) : null)),
      }))}
    />
  );
}
