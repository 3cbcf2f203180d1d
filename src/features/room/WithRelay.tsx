import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../../engine/result';
import {
  appAddress,
  type FoundRelay,
  findRelay,
  type RelayFailure,
  readRelayAddress,
  rememberRelay,
  usualRelay,
} from '../../net/relay-address';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/fields';
import { useLoaded } from '../../ui/Lazy';
import { BackupLink } from './BackupLink';
import { describeRelayFailure } from './wording';

type Search = Result<FoundRelay, RelayFailure>;

async function findTyped(typed: string): Promise<Search> {
  const address = readRelayAddress(typed, appAddress());
  return address.ok ? findRelay(address.value) : address;
}

interface WithRelayProps {
  /** What people can do instead, shown where there is no relay. */
  readonly advice?: ComponentChildren;
  children(relay: FoundRelay): ComponentChildren;
}

/** Shows its content once a relay has answered: the app's own, or one whose address was typed on this phone. */
export function WithRelay({ advice, children }: WithRelayProps): JSX.Element {
  const usual = useLoaded(() => findTyped(usualRelay()));
  const [typed, setTyped] = useState(usualRelay() === appAddress() ? '' : usualRelay());
  const [tried, setTried] = useState<Search | null>(null);
  const search = tried ?? usual;

  async function tryTyped(): Promise<void> {
    const found = await findTyped(typed.trim() || appAddress());
    if (found.ok) rememberRelay(found.value.url);
    setTried(found);
  }

  if (!search) return <p class="quiet">{t`Looking for the relay…`}</p>;
  if (search.ok) return <>{children(search.value)}</>;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void tryTyped();
      }}
    >
      <p role="alert">{describeRelayFailure(search)}</p>
      {search.reason === 'http-from-https' && <BackupLink />}
      {advice}
      <TextField label={t`Address of a relay`} placeholder={t`https://…`} value={typed} onInput={setTyped} />
      <Button kind="primary" submit>
        {typed.trim() ? t`Use this relay` : t`Try again`}
      </Button>
    </form>
  );
}

export function OnRelayFound({
  advice,
  run,
}: Pick<WithRelayProps, 'advice'> & { run(relay: string): void }): JSX.Element {
  return <WithRelay advice={advice}>{({ url }) => <OnMount run={() => run(url)} />}</WithRelay>;
}

function OnMount({ run }: { readonly run: () => void }): null {
  useLayoutEffect(run, []);
  return null;
}
