import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Switch } from '../../ui/fields';
import { dotted, matchCount } from '../../ui/words';
import type { Counts } from './merge/import-plan';

interface BringBackProps {
  readonly counts: Counts;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

/** Offered when the file holds matches or packs that this phone has deleted. */
export function BringBack({
  counts: { deleted, deletedPacks },
  checked,
  onChange,
}: BringBackProps): JSX.Element | null {
  if (deleted + deletedPacks === 0) return null;
  const note = dotted(
    deleted > 0 && matchCount(deleted),
    deletedPacks > 0 && plural({ packs: deletedPacks }, { one: '# dilemma pack', other: '# dilemma packs' }),
  );
  return <Switch label={t`Bring back what was deleted here`} note={note} checked={checked} onChange={onChange} />;
}
