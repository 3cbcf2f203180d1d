import { t } from '@lingui/core/macro';
import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button';
import { withMessages } from '../../../ui/language';
import { useServices } from '../../../ui/services';

type Loaded = typeof import('../BackupDialog');

/** Small enough for the first screen, and safe where things have gone wrong: all else loads on the tap. */
export function BackupButton({
  children = t`Back up`,
  ...look
}: Pick<ComponentProps<typeof Button>, 'kind' | 'Icon' | 'children'>): JSX.Element {
  const { toast } = useServices();
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  const open = (): void => {
    withMessages(['data'], import('../BackupDialog')).then(setLoaded, () =>
      toast(t`The backup could not start. Check the connection and try again.`),
    );
  };
  return (
    <>
      <Button {...look} onClick={open}>
        {children}
      </Button>
      {loaded && <loaded.BackupDialog onClose={() => setLoaded(null)} />}
    </>
  );
}
