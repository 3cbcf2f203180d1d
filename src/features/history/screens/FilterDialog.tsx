import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { toggled } from '../../../engine/lists';
import type { Filter, Period } from '../../../records/statistics/filter';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Switch } from '../../../ui/fields';
import { Select } from '../../../ui/Select';
import { titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { periodName } from '../wording';
import { PlayerChoice } from './PlayerChoice';

const RECENT_DAYS = [30, 90, 365];

export function FilterDialog({ history, onClose }: HistoryProps & { onClose(): void }): JSX.Element {
  const { filter, listed } = history.filtered.value;
  const change = (part: Partial<Filter>): void => {
    history.filter.value = { ...filter, ...part };
  };
  const years = [...new Set(history.results.map(({ night }) => night.slice(0, 4)))].reverse();
  const periods: Period[] = [
    { kind: 'always' },
    ...RECENT_DAYS.map((days): Period => ({ kind: 'recent', days })),
    ...years.map((year): Period => ({ kind: 'year', year })),
  ];
  const { players } = filter;

  return (
    <Dialog
      title={t`Filter`}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {plural({ matches: listed.length }, { one: 'Show # match', other: 'Show # matches' })}
        </Button>
      }
    >
      <Select
        label={t`Game`}
        choices={[
          { value: null, label: t`All games` },
          ...history.games.map(({ key, title }) => ({ value: key, label: titleText(title) })),
        ]}
        isChosen={(game) => game === filter.game}
        onChange={(game) => change({ game })}
      />
      <Select
        label={t`Period`}
        choices={periods.map((period) => ({ value: period, label: periodName(period) }))}
        isChosen={(period) => periodName(period) === periodName(filter.period)}
        onChange={(period) => change({ period })}
      />
      <PlayerChoice
        history={history}
        label={t`Only these players, in matches that they all played`}
        chosen={players}
        onPick={(id) => change({ players: toggled(players, id) })}
      />
      <Switch
        label={t`Count matches with bots`}
        checked={filter.withBots}
        onChange={(withBots) => change({ withBots })}
      />
    </Dialog>
  );
}
