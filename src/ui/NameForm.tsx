import { plural, t } from '@lingui/core/macro';
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tidy } from '../engine/text';
import { MAX_NAME_LENGTH, type Sitter } from '../records/schemas';
import type { Players } from '../storage/store';
import { Button } from './Button';
import { TextField } from './fields';
import { characters } from './person';
import { useStore } from './services';
import { isolated } from './words';
import './name-form.css';

export interface PickProps {
  /** Those who already have a seat, and so are not offered. */
  readonly seated: readonly Sitter[];
  readonly onPick: (sitter: Sitter) => void;
}

function errorIn(name: string, seated: readonly Sitter[], players: Players): string | undefined {
  if (characters(name).length > MAX_NAME_LENGTH)
    return plural(
      { characters: MAX_NAME_LENGTH },
      { one: 'A name has # character at most.', other: 'A name has # characters at most.' },
    );
  const known = players.named(name);
  const hasSeat = known && seated.some(({ player }) => player === known.id);
  return hasSeat
    ? t`${{ name: isolated(known.name) }} already has a seat. Add an initial for a second one.`
    : undefined;
}

/** Takes a name, new or known. It stays in focus, so that a whole table can be typed in a row. */
export function NameForm({
  seated,
  onPick,
  autoFocus = false,
}: PickProps & { readonly autoFocus?: boolean }): JSX.Element {
  const { players } = useStore();
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  // Each new seat pushes the field down.
  useLayoutEffect(() => {
    if (form.current?.contains(document.activeElement)) form.current.scrollIntoView({ block: 'nearest' });
  }, [seated.length]);

  function submit(event: Event): void {
    event.preventDefault();
    const name = tidy(text);
    const found = errorIn(name, seated, players);
    setError(found);
    if (!name || found) return;
    onPick({ player: players.enrol(name).id });
    setText('');
  }

  return (
    <form ref={form} class="name-form" onSubmit={submit}>
      <TextField
        label={t`Add a name`}
        value={text}
        error={error}
        autoFocus={autoFocus}
        onInput={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
      <Button submit repeat Icon={Plus} label={t`Add`} />
    </form>
  );
}
