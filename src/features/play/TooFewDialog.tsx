import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ConfirmDialog } from '../../ui/Dialog';
import type { MatchControls } from './match-controls';

export function TooFewDialog({ controls }: { readonly controls: MatchControls }): JSX.Element {
  const { game } = controls.match.loaded;
  const close = (): void => {
    controls.dialog.value = null;
  };
  return (
    <ConfirmDialog
      title={t`Too few players`}
      confirm={t`End the match`}
      cancel={t`Play on`}
      onClose={close}
      onConfirm={() => {
        close();
        controls.attempt({ kind: 'tap', events: [{ type: 'ended-early' }] });
      }}
    >
      <p>
        {plural(
          { players: game.seats.min },
          {
            one: `${{ game: game.name }} needs # player. End the match now, with places from the scores so far?`,
            other: `${{ game: game.name }} needs # players. End the match now, with places from the scores so far?`,
          },
        )}
      </p>
    </ConfirmDialog>
  );
}
