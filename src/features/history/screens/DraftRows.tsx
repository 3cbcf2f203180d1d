import { t } from '@lingui/core/macro';
import { Crown, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { updated } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import { seatingOf } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { Button, IconButton } from '../../../ui/Button';
import { NumberDialog } from '../../../ui/NumberPad';
import { peopleIn } from '../../../ui/people';
import { useStore } from '../../../ui/services';
import { formatNumber } from '../../../ui/words';
import { type ResultDraft, winnersIn, withWinnerToggled } from '../result-draft';

/** The seats of a result being typed in, each with its score and a button that makes it a winner. */
export function DraftRows({
  draft,
  onChange,
}: {
  readonly draft: ResultDraft;
  onChange(part: Partial<ResultDraft>): void;
}): JSX.Element | null {
  const { players } = useStore();
  const { rows } = draft;
  const [scoring, setScoring] = useState<Seat | null>(null);
  const { person, name } = seatingOf(peopleIn(rows, players.find));
  const winners = winnersIn(draft);
  if (rows.length === 0) return null;

  const crown = (seat: Seat): void => onChange(withWinnerToggled(draft, seat));
  const nextAfter = (seat: Seat): Seat | null => (rows[seat + 1]?.score === null ? seat + 1 : null);
  function score(seat: Seat, points: number | null): void {
    onChange({ rows: updated(rows, seat, (row) => ({ ...row, score: points })) });
    setScoring(nextAfter(seat));
  }

  return (
    <>
      <ul class="panel draft-rows" aria-label={t`Players`}>
        {rows.map((row, seat) => (
          <li key={seat}>
            <NameTag person={person(seat)} />
            <Button
              label={
                row.score === null
                  ? t`Score for ${{ player: name(seat) }}: none`
                  : t`Score for ${{ player: name(seat) }}: ${{ score: formatNumber(row.score) }}`
              }
              onClick={() => setScoring(seat)}
            >
              {row.score === null ? t`Score` : formatNumber(row.score)}
            </Button>
            <IconButton
              Icon={Crown}
              label={t`${{ player: name(seat) }} won`}
              pressed={winners[seat]}
              onClick={() => crown(seat)}
            />
            <IconButton
              Icon={X}
              label={t`Remove ${{ player: name(seat) }}`}
              onClick={() => onChange({ rows: rows.toSpliced(seat, 1) })}
            />
          </li>
        ))}
      </ul>
      {scoring !== null && (
        <NumberDialog
          key={scoring}
          title={t`${{ player: name(scoring) }}’s score`}
          initial={rows[scoring]?.score}
          signed
          decimal
          confirm={nextAfter(scoring) === null ? t`Done` : t`Next: ${{ player: name(scoring + 1) }}`}
          onDone={(points) => score(scoring, points)}
          onClose={() => setScoring(null)}
        >
          <Button kind="quiet" onClick={() => score(scoring, null)}>
            {t`No score`}
          </Button>
        </NumberDialog>
      )}
    </>
  );
}
