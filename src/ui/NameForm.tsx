import { t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sitter } from '../records/schemas';
import { Button } from './Button';
import { TextField } from './fields';
import type { NameEntry } from './name-entry';
import './name-form.css';

interface NameFormProps {
  /** Its owner's Start, Save or Done must `take` it too. */
  readonly entry: NameEntry;
  readonly autoFocus?: boolean;
  readonly onPick: (sitter: Sitter) => void;
}

/** Takes a name, new or known. It stays in focus, so that a whole table can be typed in a row. */
export function NameForm({ entry, onPick, autoFocus = false }: NameFormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  // Each new seat pushes the field down, and the names that fit what is typed are listed just after it.
  useLayoutEffect(() => {
    if (!form.current?.contains(document.activeElement)) return;
    form.current.nextElementSibling?.firstElementChild?.scrollIntoView({ block: 'nearest' });
    form.current.scrollIntoView({ block: 'nearest' });
  }, [entry.seated.length, entry.text]);

  function submit(event: Event): void {
    event.preventDefault();
    const sitter = entry.take();
    if (sitter && sitter !== 'refused') onPick(sitter);
  }

  return (
    <form ref={form} class="name-form" onSubmit={submit}>
      <TextField
        label={t`Add a name`}
        value={entry.text}
        error={entry.error}
        autoFocus={autoFocus}
        onInput={entry.type}
      />
      <Button submit repeat Icon={Plus} label={t`Add`} />
    </form>
  );
}
