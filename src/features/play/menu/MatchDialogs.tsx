import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import { PersonPicker } from '../../../ui/PersonPicker';
import { MatchChart } from '../MatchChart';
import type { MatchControls } from '../match-controls';
import { CorrectionDialog } from './CorrectionDialog';
import { LogDialog } from './LogDialog';
import { MenuDialog } from './MenuDialog';
import { PlayersDialog } from './PlayersDialog';

/** Whichever dialog is open over the match. */
export function MatchDialogs({
  controls,
  hostsRoom,
}: {
  readonly controls: MatchControls;
  readonly hostsRoom: boolean;
}): JSX.Element | null {
  const { match, dialog, lookingSeat, correcting } = controls;
  const { screens } = match.loaded;
  const close = (): void => {
    dialog.value = null;
  };
  switch (dialog.value) {
    case null:
      return (
        correcting.value && (
          <CorrectionDialog controls={controls} {...correcting.value} onClose={() => (correcting.value = null)} />
        )
      );
    case 'room':
    case 'chairs':
    case 'too-few':
      return null;
    case 'menu':
      return <MenuDialog controls={controls} hostsRoom={hostsRoom} onClose={close} />;
    case 'log':
      return <LogDialog controls={controls} onClose={close} />;
    case 'players':
      return <PlayersDialog controls={controls} onClose={close} />;
    case 'options':
      return screens.OptionsDialog ? <screens.OptionsDialog match={controls.table()} onClose={close} /> : null;
    case 'chart':
      return (
        <Dialog key="chart" title={t`The match so far`} onClose={close}>
          <MatchChart controls={controls} />
        </Dialog>
      );
    case 'look':
      return (
        <Dialog key="look" title={t`Look at your cards`} onClose={close}>
          <PersonPicker
            label={t`Take the phone, then tap your name`}
            seating={match.seating.value}
            seats={controls.seatsWithSecrets()}
            onPick={(seat) => {
              close();
              lookingSeat.value = seat;
            }}
          />
        </Dialog>
      );
  }
}
