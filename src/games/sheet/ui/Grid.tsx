import { t } from '@lingui/core/macro';
import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { openRound, type SheetTypes, totals } from '../rules/scores';
import { leaders, leadText, pointsText } from './wording';
import './score-sheet.css';

/** One player's cell in one round. */
export interface Box {
  readonly round: number;
  readonly seat: Seat;
}

interface GridProps {
  readonly match: Onlooker<SheetTypes>;
  readonly cursor?: Box;
  /** Makes the boxes buttons. */
  readonly onPick?: (box: Box) => void;
}

/** Older rounds are drawn only on request, so that a tap costs the same however long the sheet is. */
const ROUNDS_AT_FIRST = 20;

function boxText(points: number | null | undefined): string {
  return points === undefined ? '' : points === null ? '–' : pointsText(points);
}

function boxLabel(player: string, round: number, points: number | null | undefined): string {
  if (points === undefined) return t`${player}, round ${round}: empty`;
  if (points === null) return t`${player}, round ${round}: blank`;
  return t`${player}, round ${round}: ${{ points: pointsText(points) }}`;
}

export function Grid({ match, cursor, onPick }: GridProps): JSX.Element {
  const { state, name } = match;
  const frame = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(ROUNDS_AT_FIRST);
  const first = clamp(cursor?.round ?? Infinity, 0, state.rounds.length - shown);
  useLayoutEffect(() => {
    const current = frame.current?.querySelector(cursor ? '[aria-current="true"]' : 'tbody tr:last-child th');
    // An observer reports once at the start, and again when the phone is turned.
    const observer = new ResizeObserver(() => current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [cursor?.round, cursor?.seat, openRound(state)]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={frame} class="score-grid" aria-label={t`Score sheet`} tabIndex={0}>
      <table style={{ '--seats': state.table.order.length }}>
        <Totals match={match} />
        <tbody>
          {first > 0 && (
            <tr>
              <td colSpan={state.table.order.length + 1} class="score-earlier">
                <Button kind="quiet" onClick={() => setShown(shown * 3)}>
                  {t`Show earlier rounds`}
                </Button>
              </td>
            </tr>
          )}
          {state.rounds.slice(first).map((boxes, index) => {
            const round = first + index;
            return (
              <tr key={round}>
                <th scope="row" data-fanned>
                  {round + 1}
                </th>
                {state.table.order.map((seat) => {
                  const points = boxes[seat];
                  const gone = points === undefined && round === openRound(state) && state.table.left.includes(seat);
                  return (
                    <td key={seat}>
                      {onPick && !gone ? (
                        <button
                          type="button"
                          aria-label={boxLabel(name(seat), round + 1, points)}
                          aria-current={cursor?.round === round && cursor.seat === seat}
                          data-repeat
                          onClick={() => onPick({ round, seat })}
                        >
                          {boxText(points)}
                        </button>
                      ) : (
                        boxText(points)
                      )}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function Totals({ match: { state, person } }: Pick<GridProps, 'match'>): JSX.Element {
  const ahead = leaders(state);
  const sums = totals(state);
  return (
    // Boxes scroll beneath the totals and the round numbers.
    <thead data-fanned>
      <tr>
        <th scope="col">
          <span class="unseen">{t`Round`}</span>
        </th>
        {state.table.order.map((seat) => (
          <th key={seat} scope="col" class={ahead.includes(seat) ? 'score-leader' : ''}>
            <span class="score-player">
              <Avatar person={person(seat)} size={28} />
              {ahead.includes(seat) && <Crown size={16} role="img" aria-label={t`In the lead:`} />}
            </span>
            <bdi class="one-line">{person(seat).name}</bdi>{' '}
            {state.table.left.includes(seat) && (
              <span class="small quiet">{t({ message: 'left', context: 'has left the match' })} </span>
            )}
            <span class="display">{boxText(sums[seat] ?? null)}</span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function Board({ match }: Pick<GridProps, 'match'>): JSX.Element {
  const lead = leadText(match.state, match.name);
  return (
    <>
      {lead && <h2>{lead}</h2>}
      <Grid match={match} />
    </>
  );
}
