import type { JSX } from 'preact';
import { toggled } from '../../../engine/lists';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/fields';
import { matchCount } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import type { Filter, Period } from '../statistics/filter';
import { periodName } from '../wording';
import { PlayerChoice } from './PlayerChoice';
import { Select } from './Select';

const RECENT_DAYS = [30, 90, 365];

export function FilterDialog({ ledger, onClose }: LedgerProps & { onClose(): void }): JSX.Element {
  const { filter, listed } = ledger.selection.value;
  const change = (part: Partial<Filter>): void => {
    ledger.filter.value = { ...filter, ...part };
  };
  const years = [...new Set(ledger.results.map(({ night }) => night.slice(0, 4)))].reverse();
  const periods: Period[] = [
    { kind: 'always' },
    ...RECENT_DAYS.map((days): Period => ({ kind: 'recent', days })),
    ...years.map((year): Period => ({ kind: 'year', year })),
  ];
  const { players } = filter;

  return (
    <Dialog
      title="Filter"
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          Show {matchCount(listed.length)}
        </Button>
      }
    >
      <Select
        label="Game"
        choices={[
          { value: null, label: 'All games' },
          ...ledger.games.map(({ key, title }) => ({ value: key, label: title })),
        ]}
        isChosen={(game) => game === filter.game}
        onChange={(game) => change({ game })}
      />
      <Select
        label="Period"
        choices={periods.map((period) => ({ value: period, label: periodName(period) }))}
        isChosen={(period) => periodName(period) === periodName(filter.period)}
        onChange={(period) => change({ period })}
      />
      <PlayerChoice
        ledger={ledger}
        label="Only these players, in matches that they all played"
        chosen={players}
        onPick={(id) => change({ players: toggled(players, id) })}
      />
      <Switch label="Count matches with bots" checked={filter.withBots} onChange={(withBots) => change({ withBots })} />
    </Dialog>
  );
}
