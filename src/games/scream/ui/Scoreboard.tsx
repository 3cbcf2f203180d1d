import { t } from '@lingui/core/macro';
import { Megaphone, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { range } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { referee, type Scream } from '../rules/referee';
import { scoreIn } from '../rules/round';
import type { ScoredRound } from '../rules/state';
import { seatStatus, shortRoundName } from './wording';
import './scoreboard.css';

export interface ScoreboardProps {
  readonly match: Onlooker<Scream>;
  readonly onSeat?: ((seat: Seat) => void) | undefined;
  /** Rounds count from 0. */
  readonly onRound?: (round: number) => void;
}

function Score({ round, seat }: { readonly round: ScoredRound | undefined; readonly seat: Seat }): JSX.Element {
  const score = round ? scoreIn(round, seat) : null;
  if (score === null) return <span class="quiet">–</span>;
  if (round?.missedBy.includes(seat)) {
    return (
      <span class="quiet">
        <span aria-hidden>({score})</span>
        <span class="unseen">{t`${score} for a missed round`}</span>
      </span>
    );
  }
  return (
    <span class="scream-score">
      {round?.screamer === seat && <Megaphone size={12} role="img" aria-label={t`Screamed`} />}
      {score}
    </span>
  );
}

/** Rounds and totals. */
export function Scoreboard({ match, onSeat, onRound }: ScoreboardProps): JSX.Element {
  const { state } = match;
  const totals = referee.scores(state);
  const { turn } = referee.turnStatus(state);
  const rounds = range(Math.max(state.scored.length, Math.min(3, state.options.rounds)));
  return (
    <div class="scream-scoreboard" data-others>
      <table aria-label={t`Scores`} style={{ '--rounds': rounds.length, '--rows': state.table.order.length }}>
        <thead>
          <tr>
            <th scope="col">{t`Lowest wins`}</th>
            {rounds.map((round) => (
              <th key={round} scope="col">
                {onRound && state.scored[round] ? (
                  <button
                    type="button"
                    aria-label={t`Correct round ${{ round: round + 1 }}`}
                    onClick={() => onRound(round)}
                  >
                    {shortRoundName(round + 1)} <Pencil size={11} aria-hidden />
                  </button>
                ) : (
                  <abbr title={t`Round ${{ round: round + 1 }}`}>{shortRoundName(round + 1)}</abbr>
                )}
              </th>
            ))}
            <th scope="col">{t`Total`}</th>
          </tr>
        </thead>
        <tbody>
          {state.table.order.map((seat) => {
            const status = seatStatus(state, seat);
            const who = (
              <>
                <NameTag person={match.person(seat)} /> {status && <small>{status}</small>}
              </>
            );
            return (
              <tr key={seat} aria-current={seat === turn}>
                <th scope="row">
                  {onSeat && !state.table.left.includes(seat) ? (
                    <button type="button" onClick={() => seat !== turn && onSeat(seat)}>
                      {who}
                    </button>
                  ) : (
                    <div>{who}</div>
                  )}
                </th>
                {rounds.map((round) => (
                  <td key={round}>
                    <Score round={state.scored[round]} seat={seat} />
                  </td>
                ))}
                <td class="display">{totals[seat] ?? 0}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
