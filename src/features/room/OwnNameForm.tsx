import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey, tidy } from '../../engine/text';
import type { RoomState } from '../../net/protocol/room-state';
import { readOwnName, writeOwnName } from '../../platform/own-name';
import { cleanName } from '../../records/names';
import { MAX_NAME_LENGTH } from '../../records/schemas';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { isolated } from '../../ui/words';

export function namesWithPhones({ people, me }: Pick<RoomState, 'people' | 'me'>): string[] {
  return people.flatMap(({ name, phone }, at) => (at === me || phone === 'none' ? [] : [name]));
}

interface OwnNameFormProps {
  /** The names of those who have a phone in the room. */
  readonly taken: readonly string[];
  readonly autoFocus: boolean;
  readonly onSubmit: (name: string) => void;
}

/** A guest types their own name. */
export function OwnNameForm({ taken, autoFocus, onSubmit }: OwnNameFormProps): JSX.Element {
  const [typed, setTyped] = useState(readOwnName);
  const [error, setError] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    const name = tidy(cleanName(typed), MAX_NAME_LENGTH);
    const namesake = taken.find((other) => nameKey(other) === nameKey(name));
    if (!name) setError(t`Type your name first.`);
    else if (namesake)
      setError(t`${{ player: isolated(namesake) }} already has a phone here. Add an initial if that is someone else.`);
    else onSubmit(name);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={t`Your name`}
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        autoFocus={autoFocus}
        error={error}
        onInput={(text) => {
          setTyped(text);
          setError(undefined);
          writeOwnName(text);
        }}
      />
      <Button kind="primary" submit>
        {t`Join`}
      </Button>
    </form>
  );
}
