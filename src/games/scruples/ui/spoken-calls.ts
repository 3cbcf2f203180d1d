import { t } from '@lingui/core/macro';
import type { Moment } from '../../../game-kit/game-screens';
import type { Names } from '../../../game-kit/match-props';
import { referee } from '../rules';
import { lapLimitReached } from '../rules/laps';
import { isSpeech, type Scruples, type ScruplesState } from '../rules/state';
import { speakerText, verdictWords } from './wording';

/** What the table is waiting for. */
function callFor(state: ScruplesState, name: Names): string | null {
  const { stage, table } = state;
  if (referee.outcome(state)) return null;
  if (isSpeech(stage)) return speakerText(stage, name);
  if (stage.name === 'vote') return t`Did ${{ defendant: name(stage.defendant) }} lie?`;
  if (stage.name === 'count') return verdictWords(stage, name).whole;
  if (!state.handsKnown) return null;
  if (lapLimitReached(state)) return t`That was the last question`;
  const asker = name(table.turn);
  if (stage.name !== 'question') return t`${asker} asks`;
  return stage.seat === null ? t`${asker} asks again` : t`${{ player: name(stage.seat) }} answers`;
}

/** Says what the table is waiting for whenever that changes, so a pause or a single vote is silent. */
export function spokenCall({ events, state }: Moment<Scruples>, before: ScruplesState, name: Names): string | null {
  // With only challenges followed, one tap both counts the chips and settles the challenge.
  const counted = events.some(({ type }) => type === 'chips-counted');
  const settled = events.find((event) => event.type === 'challenge-settled');
  if (counted && settled) return verdictWords(settled, name).whole;
  const call = callFor(state, name);
  return call === callFor(before, name) ? null : call;
}
