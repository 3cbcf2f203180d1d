import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { isPresent } from '../../../engine/table';
import type { Moment } from '../../../game-kit/game-screens';
import type { Onlooker } from '../../../game-kit/match-props';
import { LineChart } from '../../../ui/charts/LineChart';
import { dotted, formatNumber } from '../../../ui/words';
import type { Scruples, ScruplesState } from '../rules/state';
import { describe } from './describe';

interface ChartProps {
  readonly match: Onlooker<Scruples>;
  readonly moments: readonly Moment<Scruples>[];
}

/** The state at the end of a turn, after any challenge, and the turn's events in words. */
interface TurnSummary {
  state: ScruplesState;
  readonly descriptions: string[];
}

const NEW_POINT = ['answered', 'hand-set', 'caught-up'];

function turnsOf({ match, moments }: ChartProps): TurnSummary[] {
  const turns: TurnSummary[] = [];
  for (const { events, state } of moments) {
    const last = turns.at(-1);
    const descriptions = events
      .filter(({ type }) => type === 'answered' || type === 'challenge-settled' || type === 'hand-set')
      .flatMap((event) => describe(event, state, match.name) ?? []);
    const opensTurn = events.some(({ type }) => NEW_POINT.includes(type));
    // While the hands are unknown there is nothing to draw.
    if (last && !state.handsKnown) continue;
    if (!last || opensTurn || (turns.length === 1 && descriptions.length > 0)) turns.push({ state, descriptions });
    else {
      last.state = state;
      last.descriptions.push(...descriptions);
    }
  }
  return turns;
}

export function Chart(props: ChartProps): JSX.Element {
  const { state, person } = props.match;
  const turns = turnsOf(props);
  if (!state.handsKnown)
    return <p class="small quiet">{t`Only challenges were followed, so there is no chart of the hands.`}</p>;
  const turnName = (turn: number): string => (turn === 0 ? t`The deal` : t`Turn ${turn}`);
  return (
    <LineChart
      title={t`Cards left`}
      stepHeading={t`Turn`}
      stepName={turnName}
      tick={(turn) =>
        turn === 0 ? t({ message: 'Deal', context: 'the start of a match, on a chart' }) : formatNumber(turn)
      }
      detail={(turn) => dotted(turnName(turn), ...(turns[turn]?.descriptions ?? []))}
      series={state.table.order.map((seat) => ({
        person: person(seat),
        dashed: !isPresent(state.table, seat),
        values: turns.map((turn) => (isPresent(turn.state.table, seat) ? (turn.state.hands[seat] ?? null) : null)),
      }))}
    />
  );
}
