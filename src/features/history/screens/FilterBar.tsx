import { SlidersHorizontal, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../../games';
import { IconButton } from '../../../ui/Button';
import { Segmented } from '../../../ui/fields';
import { lazy } from '../../../ui/Lazy';
import { characters } from '../../../ui/person';
import { dotted } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { EVERYTHING, type PlayedGame } from '../statistics/filter';
import { fewOf, periodName } from '../wording';

const TABS = 3;
const TAB_LETTERS = 10;

const FilterDialog = lazy(async () => (await import('./FilterDialog')).FilterDialog);

export function FilterButton({ ledger }: LedgerProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton Icon={SlidersHorizontal} label="Filter" onClick={() => setOpen(true)} />
      {open && <FilterDialog ledger={ledger} onClose={() => setOpen(false)} />}
    </>
  );
}

function tabName(title: string): string {
  const letters = characters(title);
  return letters.length > TAB_LETTERS
    ? `${letters
        .slice(0, TAB_LETTERS - 1)
        .join('')
        .trimEnd()}…`
    : title;
}

/** Games as tabs, ours first and then the most played, and below them whatever else narrows the view. */
export function FilterBar({ ledger }: LedgerProps): JSX.Element {
  const { filter, game } = ledger.selection.value;
  const order = ({ game: id }: PlayedGame): number => GAMES.findIndex((known) => known.id === id);
  const tabs = ledger.games.toSorted((one, other) => order(one) - order(other)).slice(0, TABS);
  const offTab = game && !tabs.includes(game);
  const narrowed = dotted(
    offTab && game.title,
    filter.period.kind !== 'always' && periodName(filter.period),
    fewOf(filter.players.map(ledger.name)),
    filter.withBots && 'with bots',
  );
  return (
    <>
      {tabs.length > 0 && (
        <Segmented
          label="Game"
          hideLabel
          choices={[
            { value: null, label: 'All' },
            ...tabs.map(({ key, title }) => ({ value: key, label: tabName(title) })),
          ]}
          value={filter.game}
          onChange={(key) => {
            ledger.filter.value = { ...filter, game: key };
          }}
        />
      )}
      {narrowed && (
        <button
          type="button"
          class="filter-chip"
          aria-label={`Clear the filter: ${narrowed}`}
          onClick={() => {
            ledger.filter.value = { ...EVERYTHING, game: offTab ? null : filter.game };
          }}
        >
          <span>{narrowed}</span> <X size={18} aria-hidden />
        </button>
      )}
    </>
  );
}
