import type { Names, Onlooker } from '../../../game-kit/match-props';
import type { BallotSides } from '../../../game-kit/SecretBallot';
import { countOf } from '../../../ui/old-globals';
import { askerIsDeciding, challengers } from '../rules/calls';
import { HALO, PITCHFORK } from '../rules/challenge';
import type { ScruplesEvent } from '../rules/events';
import { lapsAreUp } from '../rules/laps';
import type { Options } from '../rules/options';
import { type Answer, isSpeech, type Scruples, type ScruplesState } from '../rules/state';
import { type Parties, type Tally, verdictOf } from '../rules/verdict';

export const SIDES: BallotSides = {
  [HALO]: { face: 'halo', label: 'Told the truth' },
  [PITCHFORK]: { face: 'pitchfork', label: 'Lied' },
};

export function summarise({ handSize, seconds, voters, laps }: Options): string {
  return [
    countOf(handSize, 'card'),
    seconds === null ? 'untimed' : `${seconds} s clocks`,
    ...(voters === 'bystanders' ? ['only bystanders vote'] : []),
    ...(laps === null ? [] : [countOf(laps, 'lap')]),
  ].join(' · ');
}

export function lapTitle(state: ScruplesState): string {
  return `Lap ${lapOf(state)}`;
}

/** "3", or "3 of 5" under a limit. */
function lapOf(state: ScruplesState): string {
  const { lap, options } = state;
  if (options.laps === null) return String(lap);
  return `${lapsAreUp(state) ? options.laps : lap} of ${options.laps}`;
}

export function scoreText(cards: number): string {
  return cards === 0 ? 'no cards left' : `${countOf(cards, 'card')} left`;
}

export function callLabel(id: string): string {
  return id === 'challenge' ? 'I challenge!' : 'Let it stand';
}

export function charge({ challenger, defendant }: Parties, name: Names): string {
  return `${name(challenger)} says that ${name(defendant)} lied`;
}

/** Where the last answer stands, for those who only look on. */
export function openAnswer(answer: Answer, { name, state }: Onlooker<Scruples>): string {
  const { asker, seat, caller } = answer;
  if (caller !== null)
    return `${name(caller)} wants to challenge.${askerIsDeciding(state, answer) ? ` ${name(asker)} has first refusal.` : ''}`;
  if (state.hands[seat] === 1) return `${name(seat)} is down to one card, and cannot be challenged.`;
  if (challengers(state).length === 0) return 'Nobody has the cards to challenge.';
  return `Did ${name(seat)} tell ${name(asker)} the truth?`;
}

function tallyText({ halos, pitchforks }: Tally): string {
  return `${countOf(halos, 'halo')}, ${countOf(pitchforks, 'pitchfork')}`;
}

export function describe(event: ScruplesEvent, before: ScruplesState, name: Names): string | null {
  const { stage } = before;
  switch (event.type) {
    case 'joined':
      return `${name(event.seat)} joined, and gets ${countOf(before.options.handSize, 'dilemma')}, a reply card and a Fifth`;
    case 'asked':
      return `${name(event.asker)} asked ${name(event.seat)}${stage.name === 'question' ? ' instead' : ''}`;
    case 'pleaded':
      return `${name(event.seat)} pleaded the Fifth`;
    case 'answered':
      return `${name(event.asker)} asked ${name(event.seat)}: ${event.matched ? 'match' : 'miss'}`;
    case 'called':
      return `${name(event.seat)} wants to challenge`;
    case 'asker-declined':
      return `${name(event.seat)} let it stand`;
    case 'answer-accepted':
      return 'Nobody challenged';
    case 'challenged':
      return `${name(event.challenger)} challenged ${name(event.defendant)}`;
    case 'clock-set': {
      const was = isSpeech(stage) ? stage.clock?.status : undefined;
      if (was === event.clock.status) return 'More time on the clock';
      return event.clock.status === 'paused' ? 'Clock paused' : 'Clock resumed';
    }
    case 'defence-opened':
      return isSpeech(stage) ? `${name(stage.defendant)} took the floor` : null;
    case 'vote-opened':
      return stage.name === 'defence' ? 'Both sides have spoken' : 'The vote began again';
    case 'ballot-chosen':
      return 'The table chose a secret ballot';
    case 'chips-counted':
      return `Counted ${tallyText(event)}`;
    case 'challenge-settled': {
      const verdict = verdictOf(event);
      const votes = `${Math.max(event.halos, event.pitchforks)}–${Math.min(event.halos, event.pitchforks)}`;
      return verdict
        ? `${name(verdict.winner)} won ${votes} and handed ${name(verdict.loser)} a card`
        : `${name(event.challenger)} and ${name(event.defendant)} tied ${votes}`;
    }
    case 'hand-set':
      return `${name(event.seat)} now has ${countOf(event.cards, 'card')}`;
    case 'fifth-set':
      return `${name(event.seat)} ${event.spent ? 'has spent the' : 'still has a'} Fifth`;
    default:
      return null;
  }
}
