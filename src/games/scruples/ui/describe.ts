import { plural, t } from '@lingui/core/macro';
import type { Names } from '../../../game-kit/match-props';
import type { EventNamed, ScruplesEvent } from '../rules/events';
import { isSpeech, type ScruplesState } from '../rules/state';
import { verdictOf } from '../rules/verdict';

/** An event in words, for the log and for Undo. */
export function describe(event: ScruplesEvent, before: ScruplesState, name: Names): string | null {
  const { stage, options } = before;
  const player = 'seat' in event ? name(event.seat) : '';
  const asker = 'asker' in event ? name(event.asker) : '';
  switch (event.type) {
    case 'joined':
      if (before.table.left.includes(event.seat)) {
        return plural(
          { dilemmas: options.handSize },
          {
            one: `${player} came back, and gets # dilemma, a reply card and a Fifth card`,
            other: `${player} came back, and gets # dilemmas, a reply card and a Fifth card`,
          },
        );
      }
      return plural(
        { dilemmas: options.handSize },
        {
          one: `${player} joined, and gets # dilemma, a reply card and a Fifth card`,
          other: `${player} joined, and gets # dilemmas, a reply card and a Fifth card`,
        },
      );
    case 'asked':
      return stage.name === 'question' ? t`${asker} asked ${player} instead` : t`${asker} asked ${player}`;
    case 'pleaded':
      return t`${player} pleaded the Fifth`;
    case 'answered':
      return event.matched
        ? t`${asker} asked ${player} and guessed right`
        : t`${asker} asked ${player} and guessed wrong`;
    case 'called':
      return t`${player} wants to challenge`;
    case 'asker-declined':
      return t`${player} let the answer stand`;
    case 'answer-accepted':
      return t`Nobody challenged`;
    case 'challenged':
      return t`${{ challenger: name(event.challenger) }} challenged ${{ defendant: name(event.defendant) }}`;
    case 'clock-set':
      if (isSpeech(stage) && stage.clock?.status === event.clock.status) return t`More time on the clock`;
      return event.clock.status === 'paused' ? t`Clock paused` : t`Clock resumed`;
    case 'defence-opened':
      return isSpeech(stage) ? t`${{ defendant: name(stage.defendant) }} began the defence` : null;
    case 'vote-opened':
      return stage.name === 'defence' ? t`Both sides have spoken` : t`The vote began again`;
    case 'ballot-chosen':
      return t`The table chose a secret ballot`;
    case 'chips-counted': {
      const { halos, pitchforks } = event;
      return t`Counted ${plural(halos, { one: '# halo', other: '# halos' })}, ${plural(pitchforks, { one: '# pitchfork', other: '# pitchforks' })}`;
    }
    case 'challenge-settled':
      return describeVerdict(event, name);
    case 'challenge-dropped':
      return t`The challenge was struck out`;
    case 'way-changed':
      return event.lighter ? t`Only challenges are followed` : null;
    case 'caught-up':
      return t`The phone caught up with the table`;
    case 'winner-named':
      return t`${player} won the match`;
    case 'hand-set':
      return plural({ cards: event.cards }, { one: `${player} now has # card`, other: `${player} now has # cards` });
    case 'fifth-set':
      return event.spent ? t`${player} has used the Fifth card` : t`${player} still holds the Fifth card`;
    default:
      return null;
  }
}

function describeVerdict(event: EventNamed<'challenge-settled'>, name: Names): string {
  const verdict = verdictOf(event);
  if (!verdict) {
    const votes = event.halos;
    return t`${{ challenger: name(event.challenger) }} and ${{ defendant: name(event.defendant) }} tied ${votes}–${votes}`;
  }
  const [winner, loser] = [name(verdict.winner), name(verdict.loser)];
  const [votesFor, votesAgainst] = [Math.max(event.halos, event.pitchforks), Math.min(event.halos, event.pitchforks)];
  return t`${winner} won ${votesFor}–${votesAgainst} and handed ${loser} a card`;
}
