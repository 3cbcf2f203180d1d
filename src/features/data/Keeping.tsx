import { ChevronDown, ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button';

type Persistence = 'persistent' | 'unasked' | 'declined' | 'unknown';

const MAY_CLEAR = 'The browser may clear it when space runs short; Safari does after a week without a visit.';

const PERSISTENCE: Readonly<Record<Persistence, readonly [title: string, note: string]>> = {
  persistent: [
    'Storage is persistent',
    'The browser will not clear it unless you do. A backup also outlives a lost phone.',
  ],
  unasked: ['Storage is not persistent', MAY_CLEAR],
  declined: [
    'Storage is not persistent',
    'The browser said no. Installing the app usually changes its mind; until then, back up often.',
  ],
  unknown: ['Storage may not be persistent', `This browser does not say. ${MAY_CLEAR}`],
};

/** How safely the browser keeps our data, and how to take it elsewhere. */
export function Keeping(): JSX.Element {
  const [persistence, setPersistence] = useState<Persistence>('unknown');
  const learn = (answer: Promise<boolean> | undefined, otherwise: Persistence): void => {
    answer?.then(
      (kept) => setPersistence(kept ? 'persistent' : otherwise),
      () => undefined,
    );
  };
  useEffect(() => learn(navigator.storage?.persisted?.(), 'unasked'), []);
  const [title, note] = PERSISTENCE[persistence];
  const Icon = persistence === 'persistent' ? ShieldCheck : ShieldAlert;
  return (
    <>
      <div class="panel stack">
        <div class="keeping" aria-live="polite">
          <Icon size={22} aria-hidden />
          <div>
            <h3>{title}</h3>
            <p class="small quiet">{note}</p>
          </div>
        </div>
        {persistence === 'unasked' && (
          <Button onClick={() => learn(navigator.storage.persist(), 'declined')}>Ask the browser to keep it</Button>
        )}
      </div>
      <details class="moving">
        <summary>
          Moving to another phone or address <ChevronDown size={20} aria-hidden />
        </summary>
        <div class="stack small">
          <p class="quiet">
            Each address, such as a laptop’s on your network, keeps a history of its own. On an iPhone, so do a Safari
            tab and the installed app. This one is <b>{location.host}</b>.
          </p>
          <ol>
            <li>Tap “Back up” here.</li>
            <li>Open Tableside in the other place.</li>
            <li>Tap “Restore or import” there, and choose the file.</li>
          </ol>
          <p class="quiet">Restoring adds to what is there, so it is safe to do both ways, and again.</p>
        </div>
      </details>
    </>
  );
}
