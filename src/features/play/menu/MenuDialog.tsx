import { t } from '@lingui/core/macro';
import { Armchair, BookOpen, Eye, Flag, QrCode, ScrollText, Trash2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { TableEvent } from '../../../engine/table';
import type { BotPace } from '../../../platform/settings';
import { Dialog } from '../../../ui/Dialog';
import { Segmented, Switch } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { useServices } from '../../../ui/services';
import type { MatchControls, MatchDialog } from '../match-controls';

interface MenuDialogProps {
  readonly controls: MatchControls;
  readonly hostsRoom: boolean;
  readonly onClose: () => void;
}

export function MenuDialog({ controls, hostsRoom, onClose }: MenuDialogProps): JSX.Element {
  const { settings } = useServices();
  const { match } = controls;
  const { game, screens, deck } = match.loaded;
  const playing = match.result.value === null;
  const lighterWay = !deck && screens.lighterWay?.();
  const open = (dialog: MatchDialog) => (): void => {
    controls.dialog.value = dialog;
  };
  const stop = (event: TableEvent) => (): void => {
    onClose();
    controls.attempt({ kind: 'tap', events: [event] });
  };
  return (
    <Dialog title={t`Menu`} onClose={onClose}>
      <div class="stack">
        <ListRow
          Icon={ScrollText}
          title={t`Log`}
          note={deck ? t`Every step so far` : t`Every step so far; correct a score`}
          onClick={open('log')}
        />
        {playing && (
          <ListRow
            Icon={Users}
            title={t`Players`}
            note={t`Who plays, who joins, who leaves`}
            onClick={open('players')}
          />
        )}
        {playing && !deck && settings.optIn('flat').value === 'on' && (
          <ListRow
            Icon={Armchair}
            title={t`Who sits where?`}
            note={t`Match the screen to your table`}
            onClick={open('chairs')}
          />
        )}
        {playing && lighterWay && (
          <Switch
            label={lighterWay.name}
            note={lighterWay.note}
            checked={match.position.value.state.table.lighter}
            onChange={(lighter) => stop({ type: 'way-changed', lighter })()}
          />
        )}
        {playing && deck && match.localSeats.value.length > 1 && (
          <ListRow Icon={Eye} title={t`Look at your cards`} onClick={open('look')} />
        )}
        {(playing || hostsRoom) && (
          <ListRow
            Icon={QrCode}
            title={t`Room`}
            note={t`Let everyone play on their own phone`}
            onClick={open('room')}
          />
        )}
        <ListRow
          Icon={BookOpen}
          title={t`Rules`}
          note={screens.summarise(match.record.value.options, deck !== null)}
          href={href('rules', game.id)}
        />
        {playing && (
          <ListRow
            Icon={Flag}
            title={t`End early`}
            note={t`Places come from the scores so far`}
            onClick={stop({ type: 'ended-early' })}
          />
        )}
        {playing && (
          <ListRow
            Icon={Trash2}
            title={t`Abandon`}
            note={t`Kept in History, but not counted`}
            onClick={stop({ type: 'abandoned' })}
          />
        )}
      </div>
      {playing && match.bots.value.some(Boolean) && (
        <Segmented<BotPace>
          label={t`Bots’ pace`}
          choices={[
            { value: 'slow', label: t`Slow` },
            { value: 'normal', label: t`Normal` },
            { value: 'fast', label: t`Fast` },
          ]}
          value={settings.botPace.value}
          onChange={(pace) => (settings.botPace.value = pace)}
        />
      )}
    </Dialog>
  );
}
