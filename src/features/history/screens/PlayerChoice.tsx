import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import { nameKey, tidy } from '../../../engine/text';
import { seatingOf } from '../../../game-kit/match-props';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { enrol } from '../../../storage/players';
import { Button } from '../../../ui/Button';
import { TextField } from '../../../ui/fields';
import { PersonPicker } from '../../../ui/PersonPicker';
import { isolated, matchCount } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { matchesByPlayer } from '../statistics/standings';

const MOST_OFFERED = 16;

interface PlayerChoiceProps extends LedgerProps {
  readonly label: string;
  /** Makes the buttons toggles. */
  readonly chosen?: readonly string[];
  readonly without?: readonly (string | null)[];
  /** Lets a typed name become a new player. */
  readonly enrolling?: boolean;
  onPick(player: string): void;
}

/** Picks from the roster, regulars first. A long roster is searched by name. */
export function PlayerChoice({
  ledger,
  label,
  chosen,
  without = [],
  enrolling,
  onPick,
}: PlayerChoiceProps): JSX.Element {
  const [typed, setTyped] = useState('');
  const played = useMemo(() => matchesByPlayer(ledger.results), [ledger.results]);
  const key = nameKey(typed);
  const candidates = ledger.players.filter(({ id }) => !without.includes(id));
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
  const isNew = enrolling && key !== '' && !ledger.players.some(({ name }) => nameKey(name) === key);
  const pick = (player: string | undefined): void => {
    setTyped('');
    if (player) onPick(player);
  };

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (key) pick(isNew ? enrol(typed).id : offered.find(({ name }) => nameKey(name) === key)?.id);
      }}
    >
      {ids.length > 0 && (
        <PersonPicker
          label={label}
          seating={seatingOf(ledger.people(ids))}
          seats={range(ids.length)}
          selected={chosen?.map((id) => ids.indexOf(id))}
          note={(at) => (hasNamesake(at) ? matchCount(played.get(ids[at] ?? '') ?? 0) : undefined)}
          onPick={(at) => pick(ids[at])}
        />
      )}
      {(enrolling || candidates.length > MOST_OFFERED) && (
        <TextField
          label={enrolling ? 'Type a name' : 'Find by name'}
          value={typed}
          maxLength={MAX_NAME_LENGTH}
          onInput={setTyped}
        />
      )}
      {isNew && <Button submit>Add {isolated(tidy(typed))} as a new player</Button>}
    </form>
  );
}
