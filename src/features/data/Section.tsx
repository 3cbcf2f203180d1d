import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button';
import { formatNumber } from '../../ui/words';

interface SectionProps<T> {
  readonly title: string;
  readonly rows: readonly T[];
  readonly shownAtFirst?: number;
  show(row: T): JSX.Element;
}

/** A heading and a list that may be long. With no rows it shows nothing. */
export function Section<T>({ title, rows, shownAtFirst = 12, show }: SectionProps<T>): JSX.Element | null {
  const [shown, setShown] = useState(shownAtFirst);
  if (rows.length === 0) return null;
  return (
    <section class="stack preview-section">
      <h3>{title}</h3>
      {rows.slice(0, shown).map(show)}
      {rows.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown * 2)}>
          {t`Show more (${{ remaining: formatNumber(rows.length - shown) }} left)`}
        </Button>
      )}
    </section>
  );
}
