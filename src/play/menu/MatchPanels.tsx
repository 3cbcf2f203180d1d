import type { JSX } from 'preact';
import { PersonPicker } from '../../ui/PersonPicker';
import { ConfirmSheet, Sheet } from '../../ui/Sheet';
import type { Controls } from '../controls';
import { MatchChart } from '../MatchChart';
import { CorrectionSheet } from './CorrectionSheet';
import { LogSheet } from './LogSheet';
import { MenuSheet } from './MenuSheet';
import { PlayersSheet } from './PlayersSheet';

/** Whichever sheet lies over the match. */
export function MatchPanels({ controls }: { readonly controls: Controls }): JSX.Element | null {
  const { match, panel, peeker, correcting } = controls;
  const { game } = match.loaded;
  const close = (): void => {
    panel.value = null;
  };
  switch (panel.value) {
    case null:
      return (
        correcting.value && (
          <CorrectionSheet controls={controls} {...correcting.value} onClose={() => (correcting.value = null)} />
        )
      );
    case 'room':
      return null;
    case 'menu':
      return <MenuSheet controls={controls} onClose={close} />;
    case 'log':
      return <LogSheet controls={controls} onClose={close} />;
    case 'players':
      return <PlayersSheet controls={controls} onClose={close} />;
    case 'chart':
      return (
        <Sheet key="chart" title="The match so far" onClose={close}>
          <MatchChart controls={controls} />
        </Sheet>
      );
    case 'peek':
      return (
        <Sheet key="peek" title="Look at your cards" onClose={close}>
          <PersonPicker
            label="Take the phone, then tap your name"
            seating={match.seating.value}
            seats={match.localSeats.value}
            onPick={(seat) => {
              close();
              peeker.value = seat;
            }}
          />
        </Sheet>
      );
    case 'too-few':
      return (
        <ConfirmSheet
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
        </ConfirmSheet>
      );
  }
}
