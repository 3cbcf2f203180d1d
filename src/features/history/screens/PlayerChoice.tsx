import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import { nameKey } from '../../../engine/text';
import { seatingOf } from '../../../game-kit/match-props';
import { MAX_NAME_LENGTH, type Player } from '../../../records/schemas';
import { matchesByPlayer } from '../../../records/statistics/win-totals';
import { TextField } from '../../../ui/fields';
import { NameForm } from '../../../ui/NameForm';
import type { NameEntry } from '../../../ui/name-entry';
import { searchByName } from '../../../ui/name-search';
import { PersonPicker } from '../../../ui/PersonPicker';
import { matchCount } from '../../../ui/words';
import { regularsFirst } from '../regulars';
import type { HistoryProps } from '../shown-history';

const MOST_OFFERED = 16;

interface PlayerChoiceProps extends HistoryProps {
  readonly label: string;
  /** Makes the buttons toggles. */
  readonly chosen?: readonly string[];
  readonly without?: readonly (string | null)[];
  /** Lets a typed name be picked, and become a new player if need be. */
  readonly entry?: NameEntry;
  onPick(player: string): void;
}

/** Picks a player, offering the regulars first. A long list is searched by name. */
export function PlayerChoice({ history, label, chosen, without = [], entry, onPick }: PlayerChoiceProps): JSX.Element {
  const [search, setSearch] = useState('');
  const { text, type } = entry ?? { text: search, type: setSearch };
  const played = useMemo(() => matchesByPlayer(history.results), [history.results]);
  const players = useMemo(() => regularsFirst(history), [history.players, history.results]);
  const candidates = players.filter(({ id }) => !without.includes(id));
  const isTyped = ({ name }: Player): boolean => nameKey(name) === nameKey(text);
  const found = searchByName(candidates, text).filter((player, index) => index < MOST_OFFERED || isTyped(player));
  const offered = [...new Set([...found, ...candidates.filter(({ id }) => chosen?.includes(id))])];
  const ids = offered.map(({ id }) => id);
  const hasNamesake = (at: number): boolean =>
    offered.some(({ name }, other) => other !== at && nameKey(name) === nameKey(offered[at]?.name ?? ''));

  function pick(player: string | null | undefined): void {
    type('');
    if (player) onPick(player);
  }

  return (
    <>
      {entry && <NameForm entry={entry} onPick={({ player }) => pick(player)} />}
      {!entry && candidates.length > MOST_OFFERED && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            pick(found.find(isTyped)?.id);
          }}
        >
          <TextField label={t`Find by name`} value={text} maxLength={MAX_NAME_LENGTH} onInput={type} />
        </form>
      )}
      {ids.length > 0 && (
        // The name field scrolls the first thing in here into view.
        <div>
          <PersonPicker
            label={label}
            seating={seatingOf(history.people(ids))}
            seats={range(ids.length)}
            selected={chosen?.map((id) => ids.indexOf(id))}
            note={(at) => (hasNamesake(at) ? matchCount(played.get(ids[at] ?? '') ?? 0) : undefined)}
            onPick={(at) => pick(ids[at])}
          />
        </div>
      )}
    </>
  );
}
