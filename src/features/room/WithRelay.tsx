import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Problem, Result } from '../../engine/result';
import { appAddress, type FoundRelay, findRelay, readRelayAddress } from '../../net/relay-address';
import { readLocal, writeLocal } from '../../platform/web-storage';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { useLoaded } from '../../ui/Lazy';
import { BackupLink } from './BackupLink';

const CHOSEN = 'tableside.relay';

type Search = Result<FoundRelay, Problem>;

async function findTyped(typed: string): Promise<Search> {
  const address = readRelayAddress(typed, appAddress());
  return address.ok ? findRelay(address.value) : address;
}

/** Shows its content once a relay has answered: the app's own, or one that this phone was pointed at. */
export function WithRelay({ children }: { children(relay: FoundRelay): ComponentChildren }): JSX.Element {
  const usual = useLoaded(() => findTyped(readLocal(CHOSEN) ?? appAddress()));
  const [typed, setTyped] = useState(readLocal(CHOSEN) ?? '');
  const [tried, setTried] = useState<Search | null>(null);
  const search = tried ?? usual;

  async function tryTyped(): Promise<void> {
    const found = await findTyped(typed.trim() || appAddress());
    if (found.ok) writeLocal(CHOSEN, found.value.url === appAddress() ? null : found.value.url);
    setTried(found);
  }

  if (!search) return <p class="quiet">Looking for the relay…</p>;
  if (search.ok) return <>{children(search.value)}</>;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void tryTyped();
      }}
    >
      <p role="alert">{search.message}</p>
      {search.reason === 'mixed' && <BackupLink />}
      <TextField label="Address of a relay" placeholder="https://…" value={typed} onInput={setTyped} />
      <Button kind="primary" submit>
        {typed.trim() ? 'Use this relay' : 'Try again'}
      </Button>
    </form>
  );
}
