import { t } from '@lingui/core/macro';
import { Delete } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { underlinedWhenFlat } from './flat/Digits';
import './keypad.css';

interface KeypadProps<T> {
  /** Names the group for screen readers. */
  readonly label: string;
  readonly keys: readonly T[];
  readonly columns: number;
  /** Makes the keys toggles, with this one on. */
  readonly selected?: T | null | undefined;
  readonly disabled?: (key: T) => boolean;
  /** A spoken name for a key whose face is a sign. */
  readonly keyLabel?: (key: T) => string | undefined;
  /** What a key shows, if not its value. */
  readonly keyFace?: (key: T) => string;
  readonly onKey: (key: T) => void;
  /** Adds a delete key that fills the last row. */
  readonly onDelete?: (() => void) | undefined;
  /** More keys, after the last. */
  readonly children?: ComponentChildren;
}

/** A key a value: cards, rolls, counts. Quick taps all count. */
export function Keypad<T extends number | string>(props: KeypadProps<T>): JSX.Element {
  const { label, keys, columns, selected, disabled, keyLabel, keyFace, onKey, onDelete } = props;
  return (
    <fieldset class="keypad" aria-label={label} style={{ '--columns': columns }} data-columns={columns} data-repeat>
      {keys.map((key) => (
        <button
          key={key}
          type="button"
          class={underlinedWhenFlat(key)}
          aria-label={keyLabel?.(key)}
          aria-pressed={selected === undefined ? undefined : key === selected}
          disabled={disabled?.(key)}
          onClick={() => onKey(key)}
        >
          {keyFace?.(key) ?? key}
        </button>
      ))}
      {onDelete && (
        <button
          type="button"
          aria-label={t({ message: 'Delete', context: 'the key' })}
          style={{ gridColumn: `span ${columns - (keys.length % columns)}` }}
          onClick={() => onDelete()}
        >
          <Delete size={22} aria-hidden />
        </button>
      )}
      {props.children}
    </fieldset>
  );
}
