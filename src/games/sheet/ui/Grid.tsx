import { plural, t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight, Crown } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../engine/lists';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar, PersonName } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { inkOf } from '../../../ui/person';
import { openRound, type SheetTypes, totals } from '../rules/scores';
import { useHiddenColumns } from './hidden-columns';
import { type Box, hasBox } from './score-writer';
import { boxLabel, leaders, leadText, pointsText } from './wording';
import './score-sheet.css';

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
    <div class="score-sheet">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section ref={frame} class="score-grid" aria-label={t`Score sheet`} tabIndex={0} data-earlier>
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
                    return (
                      <td key={seat}>
                        {onPick && hasBox(state, { round, seat }) ? (
                          <button
                            type="button"
                            aria-label={boxLabel(name(seat), round, points)}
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
      <HiddenPlayers frame={frame} lead={leadText(state, name)} />
    </div>
  );
}

/** Says how many players are out of sight on each side, and who leads, as the leader may be among them. */
function HiddenPlayers({
  frame,
  lead,
}: {
  readonly frame: RefObject<HTMLElement | null>;
  readonly lead: string;
}): JSX.Element | null {
  const { before, after } = useHiddenColumns(frame);
  const more = (players: number): string => plural(players, { other: '# more' });
  if (before + after === 0) return null;
  return (
    <p class="score-hidden">
      {before > 0 && (
        <b>
          <ChevronLeft size={16} aria-hidden />
          {more(before)}
        </b>
      )}
      <span class="one-line quiet">{lead}</span>
      {after > 0 && (
        <b>
          {more(after)}
          <ChevronRight size={16} aria-hidden />
        </b>
      )}
    </p>
  );
}

function Totals({ match: { state, person } }: Pick<GridProps, 'match'>): JSX.Element {
  const ahead = leaders(state);
  const sums = totals(state).map(boxText);
  return (
    // Boxes scroll beneath the totals and the round numbers.
    <thead data-fanned style={{ '--letters': Math.max(...sums.map(({ length }) => length)) }}>
      <tr>
        <th scope="col">
          <span class="unseen">{t`Round`}</span>
        </th>
        {state.table.order.map((seat) => (
          <th
            key={seat}
            scope="col"
            class={ahead.includes(seat) ? 'score-leader' : ''}
            style={{ '--own-ink': inkOf(person(seat)) }}
          >
            <span class="score-player">
              <Avatar person={person(seat)} size={22} />
              {ahead.includes(seat) && <Crown size={14} role="img" aria-label={t`In the lead:`} />}
            </span>
            <PersonName person={person(seat)} />{' '}
            {state.table.left.includes(seat) && (
              <span class="small quiet">{t({ message: 'left', context: 'has left the match' })} </span>
            )}
            <span class="display">{sums[seat]}</span>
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
