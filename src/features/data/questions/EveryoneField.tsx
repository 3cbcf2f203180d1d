import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey, tidy } from '../../../engine/text';
import { TextField } from '../../../ui/fields';
import { useStore } from '../../../ui/services';
import '../../../ui/roster-chips.css';

const SUGGESTED = 12;

interface EveryoneFieldProps {
  readonly everyone: readonly string[];
  /** The names in the table's `winner` cells. */
  readonly winners: readonly string[];
  onChange(everyone: string[]): void;
}

function namesIn(text: string): string[] {
  return text
    .split(',')
    .map((name) => tidy(name))
    .filter(Boolean);
}

/** Asks who played, for a table that names only its winners. Those, and the phone's players, are a tap away. */
export function EveryoneField({ everyone, winners, onChange }: EveryoneFieldProps): JSX.Element {
  const known = useStore().players.rows.value.filter(({ archived }) => !archived);
  const [text, setText] = useState(() => everyone.join(', '));
  const offered = new Map([...winners, ...known.map(({ name }) => name)].map((name) => [nameKey(name), name]));
  const chosen = new Set(everyone.map(nameKey));

  function toggle(key: string, name: string): void {
    const names = chosen.has(key) ? everyone.filter((other) => nameKey(other) !== key) : [...everyone, name];
    setText(names.join(', '));
    onChange(names);
  }

  return (
    <div class="stack">
      <TextField
        label={t`Who played?`}
        value={text}
        placeholder={t`Names, with commas between them`}
        onInput={(typed) => {
          setText(typed);
          onChange(namesIn(typed));
        }}
      />
      <div class="roster-chips">
        {[...offered].slice(0, SUGGESTED).map(([key, name]) => (
          <button key={key} type="button" aria-pressed={chosen.has(key)} onClick={() => toggle(key, name)}>
            <bdi class="one-line">{name}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}
