import { plural, t } from '@lingui/core/macro';
import { hintsSummary } from '../../../game-kit/coach/HintsRule';
import type { Names, Onlooker } from '../../../game-kit/match-props';
import type { BallotSides } from '../../../game-kit/SecretBallot';
import { dotted } from '../../../ui/words';
import { askerIsDeciding, challengers } from '../rules/calls';
import { HALO, PITCHFORK } from '../rules/challenge';
import type { Options } from '../rules/options';
import { type Answer, type Scruples, type ScruplesState, type Speech, speakerOf } from '../rules/state';
import { type Parties, type VoteTotals, verdictOf } from '../rules/verdict';

export function ballotSides(): BallotSides {
  return {
    [HALO]: { face: 'halo', label: t`Told the truth` },
    [PITCHFORK]: { face: 'pitchfork', label: t`Lied` },
  };
}

export function cardCount(cards: number): string {
  return plural(cards, { one: '# card', other: '# cards' });
}

export function guessLabel(right: boolean): string {
  return right ? t`Guessed right` : t`Guessed wrong`;
}

export function summarise({ handSize, seconds, voters, laps, hints }: Options, digital: boolean): string {
  return dotted(
    cardCount(handSize),
    seconds === null ? t`untimed challenges` : t`${seconds} s to argue`,
    voters === 'bystanders' && t`only bystanders vote`,
    laps !== null && plural(laps, { one: '# lap', other: '# laps' }),
    hintsSummary(hints, digital),
  );
}

export function lapTitle({ lap, options: { laps } }: ScruplesState): string {
  return laps === null ? t`Lap ${lap}` : t`Lap ${{ lap: Math.min(lap, laps) }} of ${laps}`;
}

export function scoreText(cards: number): string {
  return plural(cards, { 0: 'no cards left', one: '# card left', other: '# cards left' });
}

export function callLabel(id: string): string {
  if (id === 'end-speech') return t`I have finished`;
  return id === 'challenge' ? t`I challenge!` : t`Let it stand`;
}

export function accusationText({ challenger, defendant }: Parties, name: Names): string {
  return t`${{ challenger: name(challenger) }} says that ${{ defendant: name(defendant) }} lied`;
}

/** Whether the last answer can be challenged, and who wants to. */
export function challengeStatusText(answer: Answer, { name, state }: Onlooker<Scruples>): string {
  const [asker, player] = [name(answer.asker), name(answer.seat)];
  if (answer.caller !== null) {
    const caller = name(answer.caller);
    return askerIsDeciding(state, answer)
      ? t`${caller} wants to challenge. ${asker} has the first chance.`
      : t`${caller} wants to challenge.`;
  }
  if (state.hands[answer.seat] === 1) return t`${player} is down to one card, and cannot be challenged.`;
  if (challengers(state).length === 0) return t`Nobody has enough cards to challenge.`;
  return t`Did ${player} tell ${asker} the truth?`;
}

/** Who won a vote, and what to do with the cards. `whole` is both, to be spoken. */
export function verdictWords(
  count: Parties & VoteTotals,
  name: Names,
): { heading: string; instruction: string; whole: string } {
  const verdict = verdictOf(count);
  if (!verdict) {
    return { heading: t`A tie`, instruction: t`No card changes hands.`, whole: t`A tie. No card changes hands.` };
  }
  const [winner, loser] = [name(verdict.winner), name(verdict.loser)];
  return {
    heading: t`${winner} wins the vote`,
    instruction: t`${winner} hands one dilemma card to ${loser}.`,
    whole: t`${winner} wins the vote. ${winner} hands one dilemma card to ${loser}.`,
  };
}

export function speakerText(speech: Speech, name: Names): string {
  const speaker = name(speakerOf(speech));
  return speech.name === 'accusation' ? t`${speaker} accuses` : t`${speaker} defends`;
}

export function lighterWay(): { name: string; note: string } {
  return { name: t`Challenges only`, note: t`No taps for questions. At the end, tap the winner.` };
}
