import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { Segmented, TextField } from '../../../ui/fields';
import type { HistoryProps } from '../shown-history';

const MOST_SUGGESTED = 3;

interface LocationFieldProps extends HistoryProps {
  readonly location: string;
  onChange(location: string): void;
}

/** Where a match was played, with the latest places one tap away. */
export function LocationField({ history: { results }, location, onChange }: LocationFieldProps): JSX.Element {
  const latest = useMemo(
    () => [...new Set(results.toReversed().flatMap((result) => result.location || []))].slice(0, MOST_SUGGESTED),
    [results],
  );
  return (
    <>
      <TextField label={t`Place of play`} value={location} maxLength={MAX_NAME_LENGTH} onInput={onChange} />
      {latest.length > 0 && (
        <Segmented
          label={t`Recent places`}
          hideLabel
          choices={latest.map((place) => ({ value: place, label: place }))}
          value={location}
          onChange={onChange}
        />
      )}
    </>
  );
}
