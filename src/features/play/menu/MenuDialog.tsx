import { BookOpen, Eye, Flag, QrCode, ScrollText, Trash2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TableEvent } from '../../../engine/table';
import { Dialog } from '../../../ui/Dialog';
import { Segmented } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { useServices } from '../../../ui/services';
import type { Controls, Panel } from '../controls';

const PACES = [
  { value: 'slow', label: 'Slow' },
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
] as const;

interface MenuDialogProps {
  readonly controls: Controls;
  readonly hostsRoom: boolean;
  readonly onClose: () => void;
}

export function MenuDialog({ controls, hostsRoom, onClose }: MenuDialogProps): JSX.Element {
  const { settings } = useServices();
  const { match } = controls;
  const { game, screens, deck } = match.loaded;
  const playing = match.result.value === null;
  const open = (panel: Panel) => (): void => {
    controls.panel.value = panel;
  };
  const stop = (event: TableEvent) => (): void => {
    onClose();
    controls.attempt({ kind: 'tap', events: [event] });
  };
  return (
    <Dialog title="Menu" onClose={onClose}>
      <div class="stack">
        <ListRow
          Icon={ScrollText}
          title="Log"
          note={deck ? 'Every step so far' : 'Every step so far; correct a score'}
          onClick={open('log')}
        />
        {playing && (
          <ListRow Icon={Users} title="Players" note="Who plays, who joins, who leaves" onClick={open('players')} />
        )}
        {playing && deck && match.localSeats.value.length > 1 && (
          <ListRow Icon={Eye} title="Look at your cards" onClick={open('peek')} />
        )}
        {(playing || hostsRoom) && (
          <ListRow Icon={QrCode} title="Room" note="Let everyone play on their own phone" onClick={open('room')} />
        )}
        <ListRow
          Icon={BookOpen}
          title="Rules"
          note={screens.summarise(match.record.value.options, deck !== null)}
          href={href('rules', game.id)}
        />
        {playing && (
          <ListRow Icon={Flag} title="End early" note="Ranked as it stands" onClick={stop({ type: 'ended-early' })} />
        )}
        {playing && (
          <ListRow
            Icon={Trash2}
            title="Abandon"
            note="Kept, but out of the statistics"
            onClick={stop({ type: 'abandoned' })}
          />
        )}
      </div>
      {playing && match.bots.value.some(Boolean) && (
        <Segmented
          label="Bots’ pace"
          choices={PACES}
          value={settings.botPace.value}
          onChange={(pace) => (settings.botPace.value = pace)}
        />
      )}
    </Dialog>
  );
}
