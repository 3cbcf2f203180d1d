import type { OwnTurn } from '../../../engine/own-turn';
import { speakingClock } from './calls';
import { lapLimitReached } from './laps';
import { isChallenge, type Scruples } from './state';

/** The asker enters their question. Where only challenges are followed, anyone starts a challenge of their own. */
export const ownTurn: OwnTurn<Scruples> = {
  occasion(state, seat) {
    const { table, stage, handsKnown, lap, facts } = state;
    if (isChallenge(stage)) return null;
    if (table.lighter) return `challenge:${facts.challenges.length}`;
    // The next question would end the time for challenges, so it waits while someone has called one.
    const called = stage.name === 'answer' && stage.caller !== null;
    if (table.turn !== seat || !handsKnown || called || lapLimitReached(state)) return null;
    return stage.name === 'question' ? `lap:${lap}:again` : `lap:${lap}`;
  },
  isOwn({ table }, seat, event) {
    if (table.lighter) return event.type === 'challenged' && event.challenger === seat;
    return (event.type === 'answered' || event.type === 'pleaded') && event.asker === seat;
  },
  played: (state, event, { now }) => [
    event.type === 'challenged' ? { ...event, clock: speakingClock(state, now) } : event,
  ],
};
