import { plural, t } from '@lingui/core/macro';
import { Split } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { lazy } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { isolated, titleText } from '../../../ui/words';
import type { FrameProps } from '../shown-history';

const VersionsDialog = lazy(async () => (await import('./VersionsDialog')).VersionsDialog);

/** A row for each match whose versions wait for a choice, or `only` for the match with that id, also after the choice. */
export function DivergedMatches({ history, only }: FrameProps & { readonly only?: string }): JSX.Element {
  const [choosing, setChoosing] = useState<string | null>(null);
  const matches = (history.diverged?.value ?? []).filter(({ id, decided }) => (only ? id === only : !decided));
  const opened = matches.find(({ id }) => id === choosing);
  return (
    <>
      {matches.map(({ id, versions, decided }) => {
        const game = isolated(titleText(versions[0]?.title ?? ''));
        return (
          <ListRow
            key={id}
            Icon={Split}
            title={plural(
              { versions: versions.length },
              { one: `${game}: # version of one match`, other: `${game}: # versions of one match` },
            )}
            note={decided ? t`Change the one that counts` : t`Choose the one that counts`}
            onClick={() => setChoosing(id)}
          />
        );
      })}
      {opened && <VersionsDialog history={history} match={opened} onClose={() => setChoosing(null)} />}
    </>
  );
}
