import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PLAIN_ROLES, type Role } from '../../../interchange/answers';
import type { ColumnOutline } from '../../../interchange/table/outline';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { TextField } from '../../../ui/fields';
import { dotted, isolated } from '../../../ui/words';
import { roleLabels } from './roles';

interface ColumnChoiceProps {
  readonly column: ColumnOutline;
  onChange(role: Role | null): void;
}

/** One column: its title, its first cells, and what it is taken for. */
export function ColumnChoice({ column, onChange }: ColumnChoiceProps): JSX.Element {
  const { role, examples, isDetail } = column;
  const [typedOwner, setTypedOwner] = useState<string>();
  const title = column.title ? column.name : t`Column ${{ letters: column.letters }}`;
  const owner = (role instanceof Object ? role.scoreOf : column.owner) || title;
  const labels = roleLabels();

  function choose(value: string): void {
    setTypedOwner(value === 'other' ? '' : undefined);
    const isScoreOf = value === 'owner' || value === 'other';
    onChange(isScoreOf ? { scoreOf: owner } : (PLAIN_ROLES.find((plain) => plain === value) ?? null));
  }

  function typeOwner(name: string): void {
    setTypedOwner(name);
    onChange({ scoreOf: name.trim() || column.owner || title });
  }

  return (
    <div class={role ? 'column-choice' : 'column-choice column-left-out'}>
      <div>
        <p class="one-line column-title">
          <bdi>{title}</bdi>
        </p>
        <p class="one-line small quiet">{dotted(...examples.map(isolated))}</p>
      </div>
      <select
        class="text-field"
        aria-label={t`What “${title}” holds`}
        value={role instanceof Object ? 'owner' : (role ?? 'none')}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="none">{t`Leave out`}</option>
        <option value="owner">{t`${{ name: owner.slice(0, MAX_NAME_LENGTH) }}’s score`}</option>
        <option value="other">{t`Someone else’s score…`}</option>
        {PLAIN_ROLES.filter((plain) => plain !== 'detail' || isDetail).map((plain) => (
          <option key={plain} value={plain}>
            {labels[plain]}
          </option>
        ))}
      </select>
      {typedOwner !== undefined && (
        <TextField
          label={t`Whose score?`}
          value={typedOwner}
          maxLength={MAX_NAME_LENGTH}
          autoFocus
          onInput={typeOwner}
        />
      )}
    </div>
  );
}
