import type { JSX } from 'preact';
import { eventsOf } from '../../engine/dealer';
import { stepsOf } from '../../engine/log';
import type { Moment } from '../../game-kit/game-screens';
import type { MatchControls } from './match-controls';

export function MatchChart({ controls }: { readonly controls: MatchControls }): JSX.Element {
  const { loaded, log } = controls.match;
  const moments: Moment[] = [
    { events: [], state: log.value.start.state },
    ...stepsOf(log.value)
      .map(({ entries, after }) => ({ events: eventsOf(entries), state: after.state }))
      .filter(({ events }) => events.length > 0),
  ];
  return <loaded.screens.Chart match={controls.onlooker()} moments={moments} />;
}
