import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { leftOf, present, type Seat } from '../../../../engine/table';
import { useFlat } from '../../../../game-kit/flat/context';
import { FlatScreen } from '../../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { Onlooker, TableMatch } from '../../../../game-kit/match-props';
import { Chip } from '../../../../ui/Chip';
import { BothEnds } from '../../../../ui/flat/BothEnds';
import { PersonPicker } from '../../../../ui/PersonPicker';
import type { EventNamed } from '../../rules/events';
import type { Scruples } from '../../rules/state';
import { PickParties } from '../challenge/ChallengeCall';
import { Verdict } from '../challenge/Verdict';
import type { WinnerDraft } from '../draft';
import { FittedText } from '../FittedText';
import { verdictWords } from '../wording';
import './challenges-only.css';

/** The challenge that the last step settled, if it did. */
export function justSettled({ lastStep }: Onlooker<Scruples>): EventNamed<'challenge-settled'> | undefined {
  return lastStep?.events.find((event) => event.type === 'challenge-settled');
}

/** The table plays on by itself. The phone waits for a challenge, or for the winner's name. */
export function ChallengesOnly({ match }: { readonly match: TableMatch<Scruples> }): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const flat = useFlat();
  const { table, hands, options } = match.state;
  const settled = justSettled(match);
  const prompt = options.laps === null ? t`Out of cards? Tap the winner.` : t`After the last lap, tap the winner.`;
  const picker = challenging && <PickParties match={match} onClose={() => setChallenging(false)} />;
  const button = (
    <button type="button" class="huge-challenge display" onClick={() => setChallenging(true)}>
      <Chip face="pitchfork" />
      <FittedText text={t`Challenge!`} cut />
    </button>
  );

  function nameWinner(seat: Seat): void {
    // Under a limit of laps the winner may still hold cards.
    const cards = hands.map((_, other) => (other === seat && options.laps === null ? 0 : null));
    match.setDraft({ winner: { seat, cards, picked: leftOf(table, seat) } satisfies WinnerDraft });
  }

  if (flat) {
    const verdict = settled && verdictWords(settled, match.name);
    return (
      picker || (
        <FlatScreen match={match} turn={null} chair={(seat) => ({ onClick: () => nameWinner(seat) })}>
          <div class="challenges-only-flat">
            <BothEnds controls={button}>
              {verdict && (
                <h2>
                  <FittedText text={verdict.heading} cut />
                </h2>
              )}
              <p class={verdict ? undefined : 'quiet'}>
                <FittedText text={verdict?.instruction ?? prompt} cut />
              </p>
            </BothEnds>
          </div>
        </FlatScreen>
      )
    );
  }
  return (
    <MatchScreen subtitle={t`Challenges only`}>
      <div class="player-choice" data-others>
        <PersonPicker label={prompt} seating={match} seats={present(table)} onPick={nameWinner} />
      </div>
      {settled && <Verdict match={match} count={settled} />}
      {button}
      {picker}
    </MatchScreen>
  );
}
