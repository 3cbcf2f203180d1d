import { t } from '@lingui/core/macro';
import { type Signal, useSignal } from '@preact/signals';
import { SlidersHorizontal, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { GAMES } from '../../../games';
import { EVERYTHING, type Filter, type PlayedGame } from '../../../records/statistics/filter';
import { GAME_TABS } from '../../../records/statistics/overview';
import { IconButton } from '../../../ui/Button';
import { Segmented } from '../../../ui/fields';
import { lazy } from '../../../ui/Lazy';
import { shortListOf } from '../../../ui/night-leaders';
import { characters } from '../../../ui/person';
import { gameName } from '../../../ui/results/wording';
import { dotted, titleText } from '../../../ui/words';
import type { FrameProps, HistoryProps, ShownHistory } from '../shown-history';
import { periodName } from '../wording';

const TAB_LETTERS = 10;

const FilterDialog = lazy(async () => (await import('./FilterDialog')).FilterDialog);

interface FilterButtonProps {
  /** Undefined until every match has been read. The filter dialog waits for that. */
  readonly history: ShownHistory | undefined;
  /** For a page that must know when it is open. */
  readonly open?: Signal<boolean>;
}

export function FilterButton({ history, open: given }: FilterButtonProps): JSX.Element {
  const own = useSignal(false);
  const open = given ?? own;
  useEffect(
    () => () => {
      open.value = false;
    },
    [],
  );
  return (
    <>
      <IconButton Icon={SlidersHorizontal} label={t`Filter`} onClick={() => (open.value = true)} />
      {open.value && history && <FilterDialog history={history} onClose={() => (open.value = false)} />}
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

export function FilterBar({
  history,
  games = history.games,
}: HistoryProps & { readonly games?: readonly PlayedGame[] }): JSX.Element {
  const { filter, game } = history.filtered.value;
  return <GameTabs history={history} games={games} filter={filter} game={game} />;
}

interface GameTabsProps extends FrameProps {
  readonly games: readonly PlayedGame[];
  readonly filter: Filter;
  readonly game: PlayedGame | undefined;
}

/** Games as tabs, ours first and then the most played, and below them whatever else narrows the view. */
export function GameTabs({ history, games, filter, game }: GameTabsProps): JSX.Element {
  const order = ({ game: id }: PlayedGame): number => GAMES.findIndex((known) => known.id === id);
  const tabs = games.toSorted((one, other) => order(one) - order(other)).slice(0, GAME_TABS);
  const offTab = game && !tabs.some(({ key }) => key === game.key);
  const narrowed = dotted(
    offTab && gameName(game),
    filter.period.kind !== 'always' && periodName(filter.period),
    shortListOf(filter.players.map(history.name)),
    filter.withBots && t`with bots`,
  );
  return (
    <>
      {tabs.length > 0 && (
        <Segmented
          label={t`Game`}
          hideLabel
          choices={[
            { value: null, label: t({ message: 'All', context: 'every game' }) },
            ...tabs.map(({ key, title }) => ({ value: key, label: tabName(titleText(title)) })),
          ]}
          value={filter.game}
          onChange={(key) => {
            history.filter.value = { ...filter, game: key };
          }}
        />
      )}
      {narrowed && (
        <button
          type="button"
          class="filter-chip"
          aria-label={t`Clear the filter: ${{ filter: narrowed }}`}
          onClick={() => {
            history.filter.value = { ...EVERYTHING, game: offTab ? null : filter.game };
          }}
        >
          <span>{narrowed}</span> <X size={18} aria-hidden />
        </button>
      )}
    </>
  );
}
