import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import { nameKey, tidy } from '../../../engine/text';
import { seatingOf } from '../../../game-kit/match-props';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { PersonPicker } from '../../../ui/PersonPicker';
import { useStore } from '../../../ui/services';
import { isolated, matchCount } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { matchesByPlayer } from '../statistics/win-totals';

const MOST_OFFERED = 16;

interface PlayerChoiceProps extends HistoryProps {
  readonly label: string;
  /** Makes the buttons toggles. */
  readonly chosen?: readonly string[];
  readonly without?: readonly (string | null)[];
  /** Lets a typed name become a new player. */
  readonly allowNew?: boolean;
  onPick(player: string): void;
}

/** Picks a player, offering those who play most first. A long list is searched by name. */
export function PlayerChoice({
  history,
  label,
  chosen,
  without = [],
  allowNew,
  onPick,
}: PlayerChoiceProps): JSX.Element {
  const { players } = useStore();
  const [typed, setTyped] = useState('');
  const played = useMemo(() => matchesByPlayer(history.results), [history.results]);
  const key = nameKey(typed);
  const candidates = history.players.filter(({ id }) => !without.includes(id));
  const offered = candidates
    .filter(({ id, name }) => nameKey(name).includes(key) || chosen?.includes(id))
    .sort(
      (one, other) =>
        Number(one.archived) - Number(other.archived) || (played.get(other.id) ?? 0) - (played.get(one.id) ?? 0),
    )
    .filter(({ id, name }, index) => index < MOST_OFFERED || chosen?.includes(id) || nameKey(name) === key);
  const ids = offered.map(({ id }) => id);
  const hasNamesake = (at: number): boolean =>
    offered.some(({ name }, other) => other !== at && nameKey(name) === nameKey(offered[at]?.name ?? ''));
  const isNew = allowNew && key !== '' && !history.players.some(({ name }) => nameKey(name) === key);
  const pick = (player: string | undefined): void => {
    setTyped('');
    if (player) onPick(player);
  };

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (key) pick(isNew ? players.enrol(typed).id : offered.find(({ name }) => nameKey(name) === key)?.id);
      }}
    >
      {ids.length > 0 && (
        <PersonPicker
          label={label}
          seating={seatingOf(history.people(ids))}
          seats={range(ids.length)}
          selected={chosen?.map((id) => ids.indexOf(id))}
          note={(at) => (hasNamesake(at) ? matchCount(played.get(ids[at] ?? '') ?? 0) : undefined)}
          onPick={(at) => pick(ids[at])}
        />
      )}
      {(allowNew || candidates.length > MOST_OFFERED) && (
        <TextField
          label={allowNew ? t`Type a name` : t`Find by name`}
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          onInput={setTyped}
        />
      )}
      {isNew && <Button submit>{t`Add ${{ player: isolated(tidy(typed)) }} as a new player`}</Button>}
    </form>
  );
}
