import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { toggled } from '../../../engine/lists';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import type { Filter, Period, PlayedGame } from '../../../records/statistics/filter';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Segmented, Switch, TextField } from '../../../ui/fields';
import { Select } from '../../../ui/Select';
import { titleText } from '../../../ui/words';
import { regularGamesFirst, searchGames } from '../regulars';
import type { HistoryProps } from '../shown-history';
import { periodName } from '../wording';
import { PlayerChoice } from './PlayerChoice';

const RECENT_DAYS = [30, 90, 365];
const MOST_LISTED = 20;
const MOST_FOUND = 5;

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
      <GameChoice history={history} chosen={filter.game} onChange={(game) => change({ game })} />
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

interface GameChoiceProps extends HistoryProps {
  readonly chosen: string | null;
  onChange(game: string | null): void;
}

/** A list of the games, the regulars first. A long one is searched by name. */
function GameChoice({ history, chosen, onChange }: GameChoiceProps): JSX.Element {
  const [search, setSearch] = useState('');
  const games = useMemo(() => regularGamesFirst(history), [history.results]);
  const choices = (offered: readonly PlayedGame[]): { value: string | null; label: string }[] => [
    { value: null, label: t`All games` },
    ...offered.map(({ key, title }) => ({ value: key, label: titleText(title) })),
  ];
  if (games.length <= MOST_LISTED)
    return <Select label={t`Game`} choices={choices(games)} isChosen={(game) => game === chosen} onChange={onChange} />;
  const found = searchGames(games, search).slice(0, MOST_FOUND);
  const kept = games.filter(({ key }) => key === chosen && !found.some((game) => game.key === key));
  return (
    <>
      <TextField label={t`Find a game`} value={search} maxLength={MAX_NAME_LENGTH} onInput={setSearch} />
      <Segmented label={t`Game`} hideLabel choices={choices([...found, ...kept])} value={chosen} onChange={onChange} />
    </>
  );
}
