import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { range } from '../../engine/lists';
import { nameKey, tidy } from '../../engine/text';
import { enrol } from '../../storage/players';
import { MAX_NAME_LENGTH } from '../../storage/records';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { seatingOf } from '../../ui/match-props';
import { PersonPicker } from '../../ui/PersonPicker';
import { isolated, matchCount } from '../../ui/words';
import type { LedgerProps } from '../ledger';
import { isDay } from '../statistics/days';
import { matchesByPlayer } from '../statistics/standings';

interface SelectProps<T> {
  readonly label: string;
  readonly choices: readonly { readonly value: T; readonly label: string }[];
  isChosen(value: T): boolean;
  onChange(value: T): void;
}

/** One of many. */
export function Select<T>({ label, choices, isChosen, onChange }: SelectProps<T>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        class="text-field"
        onChange={({ currentTarget }) => {
          const choice = choices[currentTarget.selectedIndex];
          if (choice) onChange(choice.value);
        }}
      >
        {choices.map((choice) => (
          <option key={choice.label} selected={isChosen(choice.value)}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NightFieldProps {
  readonly night: string;
  readonly tonight: string;
  onChange(night: string): void;
}

export function nightFault(night: string, tonight: string): string | null {
  if (!isDay(night)) return 'Choose a date.';
  return night > tonight ? 'That night has not begun yet.' : null;
}

export function NightField({ night, tonight, onChange }: NightFieldProps): JSX.Element {
  const id = useId();
  const fault = nightFault(night, tonight);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        Night
      </label>
      <input
        id={id}
        class="text-field"
        type="date"
        value={night}
        max={tonight}
        aria-invalid={fault !== null}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {fault && (
        <p class="field-note field-error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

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
