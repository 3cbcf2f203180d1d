import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { shortDate } from '../../ui/dates';
import { Segmented } from '../../ui/fields';
import { dotted, isolated, titleText } from '../../ui/words';
import { MATCHES_SHOWN } from './FirstMatches';
import type { ChangedInFile, Handling } from './merge/import-plan';

interface ChangedMatchesProps {
  readonly changed: ChangedInFile;
  readonly chosen: Handling | undefined;
  onChange(handling: Handling): void;
}

/** Offered when a match in a file differs from the same match on the phone. */
export function ChangedMatches({
  changed: { matches, handling, mayBeNew },
  chosen,
  onChange,
}: ChangedMatchesProps): JSX.Element {
  const first = matches
    .slice(0, MATCHES_SHOWN)
    .map(({ title, night }) => t`${{ title: isolated(titleText(title)) }} on ${{ date: shortDate(night) }}`);
  return (
    <Segmented<Handling>
      label={plural(
        { matches: matches.length },
        { one: '# match is different in this file', other: '# matches are different in this file' },
      )}
      choices={[
        { value: 'update', label: t({ message: 'Update', context: 'overwrite a match' }) },
        { value: 'keep', label: t`Keep the phone’s` },
        ...(mayBeNew ? [{ value: 'add', label: t`Add as new` } as const] : []),
      ]}
      value={chosen ?? handling}
      note={dotted(...first, matches.length > first.length && '…')}
      onChange={onChange}
    />
  );
}
