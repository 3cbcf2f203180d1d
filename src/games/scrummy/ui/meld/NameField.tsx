import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { nameKey } from '../../../../engine/text';
import { TextField } from '../../../../ui/fields';
import { useStore } from '../../../../ui/services';
import { LONGEST_NAME } from '../../rules/events';
import { INVENTED_NAMES } from '../invented-names';
import './meld.css';

const MOST_OFFERED = 8;

interface NameFieldProps {
  readonly name: string;
  readonly onChange: (name: string) => void;
}

/** Names an invented pattern, and offers the names that were accepted before. */
export function NameField({ name, onChange }: NameFieldProps): JSX.Element {
  const { memos } = useStore();
  const offered = memos
    .get(INVENTED_NAMES)
    .filter((old) => old !== name && nameKey(old).includes(nameKey(name)))
    .slice(0, MOST_OFFERED);
  return (
    <>
      <TextField
        label={t`What is the pattern?`}
        placeholder={t`Such as “my birthday”`}
        autoFocus={name === '' && offered.length === 0}
        value={name}
        maxLength={LONGEST_NAME}
        onInput={onChange}
      />
      {offered.length > 0 && (
        <fieldset class="scrummy-chips scrummy-names" aria-label={t`Accepted before`}>
          {offered.map((old) => (
            <button key={old} type="button" onClick={() => onChange(old)}>
              <bdi class="one-line">{old}</bdi>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
