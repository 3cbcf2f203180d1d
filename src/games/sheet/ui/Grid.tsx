import { plural, t } from '@lingui/core/macro';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../engine/lists';
import type { Onlooker } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { hasRounds } from '../rules/options';
import { openRound, pointsIn } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { columnsOf } from '../rules/sides';
import { boxText, GridHead, TeamTotals } from './GridHead';
import { useHiddenColumns } from './hidden-columns';
import { type Box, hasBox, isSameBox } from './score-writer';
import { sideName } from './side-names';
import { boxLabel, leadText } from './wording';
import './score-sheet.css';

interface GridProps {
  readonly match: Onlooker<SheetTypes>;
  readonly cursor?: Box;
  /** Makes the boxes buttons. */
  readonly onPick?: (box: Box) => void;
  /** Which of them; all, unless given. */
  readonly mayPick?: (box: Box) => boolean;
}

/** Older rounds are drawn only on request, so that a tap costs the same however long the sheet is. */
const ROUNDS_AT_FIRST = 20;

export function Grid({ match, cursor, onPick, mayPick }: GridProps): JSX.Element {
  const { state, name } = match;
  const frame = useRef<HTMLElement>(null);
  const [shown, setShown] = useState(ROUNDS_AT_FIRST);
  const columns = columnsOf(state);
  const open = openRound(state);
  const byRound = hasRounds(state.options);
  const first = byRound ? clamp(cursor?.round ?? Infinity, 0, state.rounds.length - shown) : 0;
  useLayoutEffect(() => {
    const current = frame.current?.querySelector(cursor ? '[aria-current="true"]' : '[data-open]');
    // An observer reports once at the start, and again when the phone is turned.
    const observer = new ResizeObserver(() => current?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [cursor?.round, cursor?.seat, open]);

  return (
    <div class="score-sheet">
      <TeamTotals match={match} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section ref={frame} class="score-grid" aria-label={t`Score sheet`} tabIndex={0} data-earlier>
        <table style={{ '--seats': columns.length }} data-categories={!byRound || undefined}>
          <GridHead match={match} />
          <tbody>
            {first > 0 && (
              <tr>
                <td colSpan={columns.length + 1} class="score-earlier">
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
                  <th scope="row" data-fanned data-open={round === open || undefined}>
                    {byRound ? (
                      round + 1
                    ) : (
                      <span class="score-category" dir="auto">
                        {state.options.categories[round]}
                      </span>
                    )}
                  </th>
                  {columns.map((column) => {
                    const box = { round, seat: column.seat };
                    const points = pointsIn(boxes, column);
                    return (
                      <td key={column.seats[0]}>
                        {onPick && hasBox(state, box) && (mayPick?.(box) ?? true) ? (
                          <button
                            type="button"
                            aria-label={boxLabel(state, sideName(state, column, name), round, points)}
                            aria-current={isSameBox(state, box, cursor)}
                            data-repeat
                            onClick={() => onPick(box)}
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
