import { plural, t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import { tidy } from '../engine/text';
import { readLocal, writeLocal } from '../platform/web-storage';
import { MAX_NAME_LENGTH, type Sitter } from '../records/schemas';
import type { Players } from '../storage/players';
import { characters } from './person';
import { useStore } from './services';
import { isolated } from './words';

/** A name that is being typed for a seat. */
export interface NameEntry {
  readonly text: string;
  readonly error: string | undefined;
  /** Those who already have a seat. */
  readonly seated: readonly Sitter[];
  type(text: string): void;
  /** Empties the field and gives its player, new or known. Null if it is blank; 'refused' shows the reason. */
  take(): Sitter | null | 'refused';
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

/** The text is kept on the phone under `place`, so that Back and a reload do not lose it. */
export function useNameEntry(place: string, seated: readonly Sitter[]): NameEntry {
  const key = `tableside.typed-name.${place}`;
  const { players } = useStore();
  const [text, setText] = useState(() => readLocal(key) ?? '');
  const [error, setError] = useState<string>();

  function type(typed: string): void {
    setText(typed);
    setError(undefined);
    writeLocal(key, typed || null);
  }

  function take(): ReturnType<NameEntry['take']> {
    const name = tidy(text);
    if (!name) return null;
    const found = errorIn(name, seated, players);
    setError(found);
    if (found) return 'refused';
    type('');
    return { player: players.enrol(name).id };
  }

  return { text, error, seated, type, take };
}
