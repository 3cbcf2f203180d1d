import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Spotlight } from '../../../ui/Spotlight';
import { listOf } from '../../../ui/words';
import type { Scream } from '../rules/referee';
import { dealerOf, lastTurns } from '../rules/state';
import { Callout } from './Callout';
import { Scoreboard, type ScoreboardProps } from './Scoreboard';
import { ScreamOverlay } from './ScreamOverlay';
import { lastScreamText } from './scream-wording';
import { Verdict } from './Verdict';
import { consequenceText, dealingAdvice, roundEndTitle, screamedText } from './wording';

/** What everyone may see of a match beside real cards. The table phone adds the buttons. */
export function Board(props: ScoreboardProps): JSX.Element {
  const { match } = props;
  const { round, table, scored } = match.state;
  const label = round.screamer === null ? t`Now playing` : t`Playing their last turn`;
  return (
    <>
      {round.phase === 'counting' ? (
        <Spotlight label={roundEndTitle(match.state)} name={t`Cards face up`} />
      ) : (
        <Spotlight
          label={round.phase === 'dealing' ? t`First to play in round ${{ round: scored.length + 1 }}` : label}
          name={match.person(table.turn).name}
        />
      )}
      <RoundCallout match={match} />
      <Scoreboard {...props} />
      <ScreamOverlay match={match} />
    </>
  );
}

function RoundCallout({ match: { state, name } }: { readonly match: Onlooker<Scream> }): JSX.Element | null {
  const { round, options, scored } = state;
  if (round.settled) {
    return (
      <Verdict
        challenge={round.settled}
        stakes={options.actionStakes}
        textOf={(consequence) => consequenceText(consequence, name)}
      />
    );
  }
  if (round.screamer !== null) {
    const waiting = lastTurns(state).map(name);
    return (
      <Callout title={screamedText(name(round.screamer))} tone="loud">
        <p>
          {waiting.length > 0 ? t`One last turn for ${{ players: listOf(waiting) }}.` : t`Turn all your cards face up.`}
        </p>
      </Callout>
    );
  }
  if (round.phase !== 'dealing') return null;
  const lastScream = lastScreamText(scored, name);
  return (
    <Callout title={t`${{ player: name(dealerOf(state)) }} deals`}>
      <p>
        {dealingAdvice(state)} {t`Six cards each, one face up. Look at them once. Turn up one discard.`}
      </p>
      {lastScream && <p class="quiet">{lastScream}</p>}
    </Callout>
  );
}
