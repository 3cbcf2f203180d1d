import { Crown, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { updated } from '../../../engine/lists';
import type { Seat } from '../../../engine/table';
import { seatingOf } from '../../../game-kit/match-props';
import { roster } from '../../../storage/players';
import { NameTag } from '../../../ui/Avatar';
import { Button, IconButton } from '../../../ui/Button';
import { NumberDialog } from '../../../ui/NumberPad';
import { peopleIn } from '../../../ui/people';
import { formatNumber } from '../../../ui/words';
import { type Draft, winnersIn } from '../draft';

/** The seats of a result being typed in, each with its score and its crown. */
export function DraftRows({
  draft,
  onChange,
}: {
  readonly draft: Draft;
  onChange(part: Partial<Draft>): void;
}): JSX.Element | null {
  const { rows } = draft;
  const [scoring, setScoring] = useState<Seat | null>(null);
  const { person, name } = seatingOf(peopleIn(rows, roster.find));
  const winners = winnersIn(draft);
  if (rows.length === 0) return null;

  const crown = (seat: Seat): void =>
    onChange({
      decided: true,
      rows: rows.map((row, at) => ({ ...row, winner: (winners[at] ?? false) !== (at === seat) })),
    });
  const nextAfter = (seat: Seat): Seat | null => (rows[seat + 1]?.score === null ? seat + 1 : null);
  function score(seat: Seat, points: number | null): void {
    onChange({ rows: updated(rows, seat, (row) => ({ ...row, score: points })) });
    setScoring(nextAfter(seat));
  }

  return (
    <>
      <ul class="panel draft-rows" aria-label="Players">
        {rows.map((row, seat) => (
          <li key={seat}>
            <NameTag person={person(seat)} />
            <Button
              label={`Score for ${name(seat)}: ${row.score === null ? 'none' : formatNumber(row.score)}`}
              onClick={() => setScoring(seat)}
            >
              {row.score === null ? 'Score' : formatNumber(row.score)}
            </Button>
            <IconButton Icon={Crown} label={`${name(seat)} won`} pressed={winners[seat]} onClick={() => crown(seat)} />
            <IconButton
              Icon={X}
              label={`Remove ${name(seat)}`}
              onClick={() => onChange({ rows: rows.toSpliced(seat, 1) })}
            />
          </li>
        ))}
      </ul>
      {scoring !== null && (
        <NumberDialog
          key={scoring}
          title={`${name(scoring)}’s score`}
          initial={rows[scoring]?.score}
          signed
          decimal
          confirm={nextAfter(scoring) === null ? 'Done' : `Next: ${name(scoring + 1)}`}
          onDone={(points) => score(scoring, points)}
          onClose={() => setScoring(null)}
        >
          <Button kind="quiet" onClick={() => score(scoring, null)}>
            No score
          </Button>
        </NumberDialog>
      )}
    </>
  );
}
