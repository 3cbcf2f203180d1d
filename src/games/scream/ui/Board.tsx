import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Spotlight } from '../../../ui/Spotlight';
import type { Scream } from '../rules/referee';
import { dealerOf } from '../rules/state';
import { Callout } from './Callout';
import { Scoreboard, type ScoreboardProps } from './Scoreboard';
import { ScreamOverlay } from './ScreamOverlay';
import { lastScreamText } from './scream-wording';
import { Verdict } from './Verdict';
import { consequenceText, dealingAdvice, dealsText, lastTurnsText, roundEndTitle, screamedText } from './wording';
import './board.css';

interface BoardProps {
  readonly match: Onlooker<Scream>;
}

/** What guests and watchers see of a match beside real cards. */
export function Board({ match }: BoardProps): JSX.Element {
  return (
    <>
      <RoundStatus match={match} />
      <ScreamOverlay match={match} />
    </>
  );
}

interface RoundStatusProps extends ScoreboardProps {
  /** Shown in an ordinary turn, when there is nothing else to say. */
  readonly reminder?: ComponentChildren;
}

/** Whose turn it is, what to do with the cards, and the scores. A verdict takes the place of the scores. */
export function RoundStatus({ reminder, ...scoreboard }: RoundStatusProps): JSX.Element {
  const { match } = scoreboard;
  const { round, table, options } = match.state;
  return (
    <div class="scream-board scream-scaled">
      <Spotlight {...spotlightOf(match)} />
      {round.settled && !table.lighter ? (
        <Verdict
          challenge={round.settled}
          stakes={options.actionStakes}
          textOf={(consequence) => consequenceText(consequence, match.name)}
        />
      ) : (
        <>
          <RoundCallout match={match} reminder={reminder} />
          <Scoreboard {...scoreboard} />
        </>
      )}
    </div>
  );
}

export function spotlightOf({ state, person }: Onlooker<Scream>): { label: string; name: string } {
  const { round, table } = state;
  if (round.phase === 'counting') return { label: roundEndTitle(state), name: t`Cards face up` };
  if (table.lighter && round.screamer !== null) return { label: t`After the scream`, name: t`Last turns` };
  if (table.lighter || round.phase === 'dealing') {
    return { label: t`First to play`, name: person(round.starter).name };
  }
  return {
    label: round.screamer === null ? t`Now playing` : t`Playing their last turn`,
    name: person(table.turn).name,
  };
}

function RoundCallout({ match: { state, name }, reminder }: RoundStatusProps): ComponentChildren {
  const { round, table, scored } = state;
  if (round.screamer !== null) {
    return (
      <Callout title={screamedText(name(round.screamer))} tone="loud">
        <p>{lastTurnsText(state, name)}</p>
      </Callout>
    );
  }
  if (round.phase !== 'dealing') return !table.lighter && reminder;
  return (
    <p class="scream-dealing" role="status">
      <strong>{dealsText(name(dealerOf(state)))}</strong> {dealingAdvice(state)}{' '}
      {scored.length === 0 && t`Six cards each, one face up. Look at them once. Turn up one discard.`}
      <span class="quiet">{lastScreamText(scored, name)}</span>
    </p>
  );
}
