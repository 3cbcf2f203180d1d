import type { JSX } from 'preact';
import type { Onlooker } from '../../../game-kit/match-props';
import { Spotlight } from '../../../ui/Spotlight';
import { listOf } from '../../../ui/words';
import type { Scream } from '../rules/referee';
import { dealerOf, lastTurns } from '../rules/state';
import { Callout } from './Callout';
import { Scoreboard, type ScoreboardProps } from './Scoreboard';
import { Shriek } from './Shriek';
import { Verdict } from './Verdict';
import { dealingAdvice, screamNote } from './wording';

/** The public picture. The table phone adds what can be tapped. */
export function Board(props: ScoreboardProps): JSX.Element {
  const { match } = props;
  const { round, table, scored } = match.state;
  const label = round.screamer === null ? 'Playing' : 'Last turn';
  return (
    <>
      {round.phase === 'counting' ? (
        <Spotlight label={`End of round ${scored.length + 1}`} name="Cards up" />
      ) : (
        <Spotlight
          label={round.phase === 'dealing' ? `Starts round ${scored.length + 1}` : label}
          name={match.person(table.turn).name}
        />
      )}
      <Situation match={match} />
      <Scoreboard {...props} />
      <Shriek match={match} />
    </>
  );
}

function Situation({ match: { state, name } }: { readonly match: Onlooker<Scream> }): JSX.Element | null {
  const { round, options, scored } = state;
  if (round.settled) return <Verdict challenge={round.settled} stakes={options.actionStakes} name={name} />;
  if (round.screamer !== null) {
    const waiting = lastTurns(state).map(name);
    return (
      <Callout title={`${name(round.screamer)} screamed!`} tone="loud">
        <p>{waiting.length > 0 ? `One last turn for ${listOf(waiting)}.` : 'Turn up your campsites.'}</p>
      </Callout>
    );
  }
  if (round.phase !== 'dealing') return null;
  const last = scored.at(-1);
  const note = last && last.screamer !== null && screamNote(last, last.screamer, name);
  return (
    <Callout title={`${name(dealerOf(state))} deals`}>
      <p>{dealingAdvice(state)} Six cards each, one face up. Look at them once. Turn up one discard.</p>
      {note && (
        <p class="quiet">
          Round {scored.length}: {name(last.screamer ?? 0)} {note.replace('S', 's')}.
        </p>
      )}
    </Callout>
  );
}
