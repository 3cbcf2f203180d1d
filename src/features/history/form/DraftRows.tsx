import { t } from '@lingui/core/macro';
import { Crown, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../engine/table';
import { seatingOf } from '../../../game-kit/match-props';
import { teamName } from '../../../game-kit/titles/team-name';
import { NameTag } from '../../../ui/Avatar';
import { Button, IconButton } from '../../../ui/Button';
import { NumberDialog } from '../../../ui/NumberPad';
import { peopleIn } from '../../../ui/people';
import { useStore } from '../../../ui/services';
import { formatNumber } from '../../../ui/words';
import { crowning, type DraftChange, scoring, unseating } from './draft-changes';
import { type ResultDraft, rowsOf, winnersIn } from './result-draft';

interface DraftRowsProps {
  readonly draft: ResultDraft;
  onChange(part: DraftChange): void;
}

/** The seats of a result being typed in, team by team, each with its score and a button that makes it a winner. */
export function DraftRows({ draft, onChange }: DraftRowsProps): JSX.Element | null {
  const { players } = useStore();
  const rows = rowsOf(draft);
  const [scored, setScored] = useState<Seat | null>(null);
  const { person, name } = seatingOf(peopleIn(rows, players.find));
  const winners = winnersIn(draft);
  if (rows.length === 0) return null;

  const order = [...rows.keys()].sort((one, other) => (rows[one]?.team ?? 0) - (rows[other]?.team ?? 0));
  /** The next row that this seat's score leaves as it is, if it has no score yet. */
  function nextAfter(seat: Seat): Seat | null {
    const after = scoring(draft, seat, 0).rows;
    const next = order.slice(order.indexOf(seat) + 1).find((other) => after?.[other] === draft.rows[other]);
    return next !== undefined && rows[next]?.score === null ? next : null;
  }
  const next = scored === null ? null : nextAfter(scored);
  function score(seat: Seat, points: number | null): void {
    onChange(scoring(draft, seat, points));
    setScored(next);
  }

  return (
    <>
      <ul class="panel draft-rows" aria-label={t`Players`}>
        {order.map((seat, at) => {
          const { score: points = null, team } = rows[seat] ?? {};
          const player = name(seat);
          return (
            <li key={seat}>
              {team !== undefined && team !== rows[order[at - 1] ?? -1]?.team && (
                <p class="small quiet">{teamName(team)}</p>
              )}
              <div class="draft-row">
                <NameTag person={person(seat)} />
                {!draft.howWon.pickWinner && (
                  <Button
                    label={
                      points === null
                        ? t`Score for ${player}: none`
                        : t`Score for ${player}: ${{ score: formatNumber(points) }}`
                    }
                    onClick={() => setScored(seat)}
                  >
                    {points === null ? t`Score` : formatNumber(points)}
                  </Button>
                )}
                {draft.howWon.kind !== 'cooperative' && (
                  <IconButton
                    Icon={Crown}
                    label={t`${player} won`}
                    pressed={winners[seat]}
                    onClick={() => onChange(crowning(draft, seat))}
                  />
                )}
                <IconButton Icon={X} label={t`Remove ${player}`} onClick={() => onChange(unseating(draft, seat))} />
              </div>
            </li>
          );
        })}
      </ul>
      {scored !== null && (
        <NumberDialog
          key={scored}
          title={t`${{ player: name(scored) }}’s score`}
          initial={rows[scored]?.score}
          signed
          decimal
          confirm={next === null ? t`Done` : t`Next: ${{ player: name(next) }}`}
          onDone={(points) => score(scored, points)}
          onClose={() => setScored(null)}
        >
          <Button kind="quiet" onClick={() => score(scored, null)}>
            {t`No score`}
          </Button>
        </NumberDialog>
      )}
    </>
  );
}
