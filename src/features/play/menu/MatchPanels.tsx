import type { JSX } from 'preact';
import { ConfirmDialog, Dialog } from '../../../ui/Dialog';
import { PersonPicker } from '../../../ui/PersonPicker';
import type { Controls } from '../controls';
import { MatchChart } from '../MatchChart';
import { CorrectionDialog } from './CorrectionDialog';
import { LogDialog } from './LogDialog';
import { MenuDialog } from './MenuDialog';
import { PlayersDialog } from './PlayersDialog';

/** Whichever sheet lies over the match. */
export function MatchPanels({
  controls,
  hostsRoom,
}: {
  readonly controls: Controls;
  readonly hostsRoom: boolean;
}): JSX.Element | null {
  const { match, panel, peeker, correcting } = controls;
  const { game } = match.loaded;
  const close = (): void => {
    panel.value = null;
  };
  switch (panel.value) {
    case null:
      return (
        correcting.value && (
          <CorrectionDialog controls={controls} {...correcting.value} onClose={() => (correcting.value = null)} />
        )
      );
    case 'room':
      return null;
    case 'menu':
      return <MenuDialog controls={controls} hostsRoom={hostsRoom} onClose={close} />;
    case 'log':
      return <LogDialog controls={controls} onClose={close} />;
    case 'players':
      return <PlayersDialog controls={controls} onClose={close} />;
    case 'chart':
      return (
        <Dialog key="chart" title="The match so far" onClose={close}>
          <MatchChart controls={controls} />
        </Dialog>
      );
    case 'peek':
      return (
        <Dialog key="peek" title="Look at your cards" onClose={close}>
          <PersonPicker
            label="Take the phone, then tap your name"
            seating={match.seating.value}
            seats={match.localSeats.value}
            onPick={(seat) => {
              close();
              peeker.value = seat;
            }}
          />
        </Dialog>
      );
    case 'too-few':
      return (
        <ConfirmDialog
          title="Too few players"
          confirm="End the match"
          cancel="Play on"
          onClose={close}
          onConfirm={() => {
            close();
            controls.attempt({ kind: 'tap', events: [{ type: 'ended-early' }] });
          }}
        >
          <p>
            {game.name} needs {game.seats.min} players. End the match here, ranked as it stands?
          </p>
        </ConfirmDialog>
      );
  }
}
