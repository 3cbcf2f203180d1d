import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { othersFrom, type Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { PersonPicker } from '../../../../ui/PersonPicker';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';

interface ReceiversProps {
  readonly match: Onlooker<Scrummy>;
  readonly melder: Seat;
  readonly points: number;
  readonly ready: boolean;
  readonly label?: string;
  readonly selected?: readonly Seat[];
  readonly onPick: (to: Seat) => void;
}

/** Everyone but the melder, with what the meld would do to their score. */
export function Receivers({
  match,
  melder,
  points,
  ready,
  label = t`Lay it in front of`,
  ...picker
}: ReceiversProps): JSX.Element {
  const before = scores(match.state);
  return (
    <PersonPicker
      {...picker}
      label={label}
      seating={match}
      seats={othersFrom(match.state.table, melder)}
      note={(seat) =>
        ready ? t`${{ before: before[seat] ?? 0 }} → ${{ after: (before[seat] ?? 0) + points }}` : `${before[seat]}`
      }
      disabled={() => !ready}
    />
  );
}
