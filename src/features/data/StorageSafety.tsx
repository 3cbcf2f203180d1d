import { t } from '@lingui/core/macro';
import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';

type Persistence = 'persistent' | 'unasked' | 'declined' | 'unknown';

function describe(persistence: Persistence): readonly [title: string, note: string] {
  const atRisk = t`Your browser may delete this history`;
  switch (persistence) {
    case 'persistent':
      return [t`Your browser will keep this history`, t`Back it up all the same, in case you lose the phone.`];
    case 'declined':
      return [atRisk, t`The browser would not promise to keep it. Install the app, and until then back up often.`];
    case 'unasked':
    case 'unknown':
      return [
        atRisk,
        t`Install the app to keep it. Browsers delete data when space runs short, and Safari does after a week without a visit.`,
      ];
  }
}

/** Says whether the browser has promised not to delete the database, and offers to ask it. */
export function StorageSafety(): JSX.Element {
  const [persistence, setPersistence] = useState<Persistence>('unknown');
  const showAnswer = (answer: Promise<boolean> | undefined, ifNo: Persistence): void => {
    answer?.then(
      (kept) => setPersistence(kept ? 'persistent' : ifNo),
      () => undefined,
    );
  };
  useEffect(() => showAnswer(navigator.storage?.persisted?.(), 'unasked'), []);
  const [title, note] = describe(persistence);
  const Icon = persistence === 'persistent' ? ShieldCheck : ShieldAlert;
  return (
    <div class="panel stack">
      <div class="storage-safety" aria-live="polite">
        <Icon size={22} aria-hidden />
        <div>
          <h3>{title}</h3>
          <p class="small quiet">{note}</p>
        </div>
      </div>
      {persistence === 'unasked' && (
        <Button onClick={() => showAnswer(navigator.storage.persist(), 'declined')}>
          {t`Ask the browser to keep it`}
        </Button>
      )}
    </div>
  );
}
