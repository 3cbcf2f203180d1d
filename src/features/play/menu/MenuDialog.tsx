import { t } from '@lingui/core/macro';
import {
  Armchair,
  BookOpen,
  ChartLine,
  Eye,
  Flag,
  QrCode,
  ScrollText,
  SlidersHorizontal,
  Trash2,
  Users,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { TableEvent } from '../../../engine/table';
import type { BotPace } from '../../../platform/settings';
import { Dialog } from '../../../ui/Dialog';
import { Segmented, Switch } from '../../../ui/fields';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { SpokenCallsSwitch } from '../../../ui/SpokenCallsSwitch';
import { useServices } from '../../../ui/services';
import type { MatchControls, MatchDialog } from '../match-controls';
import './menu-dialog.css';

interface MenuDialogProps {
  readonly controls: MatchControls;
  readonly hostsRoom: boolean;
  readonly onClose: () => void;
}

export function MenuDialog({ controls, hostsRoom, onClose }: MenuDialogProps): JSX.Element {
  const { settings } = useServices();
  const { match } = controls;
  const { game, screens, deck, ruleSet } = match.loaded;
  const playing = match.result.value === null;
  const lighterWay = !deck && screens.lighterWay?.();
  const open = (dialog: MatchDialog) => (): void => {
    controls.dialog.value = dialog;
  };

  function tap(event: TableEvent): void {
    onClose();
    controls.attempt({ kind: 'tap', events: [event] });
  }

  const canLook = playing && match.localSeats.value.length > 1 && controls.seatsWithSecrets().length > 0;
  const askEveryTime = settings.optIn('ask-every-time');
  const sound = settings.toggle('sound');
  return (
    <Dialog title={t`Menu`} onClose={onClose}>
      <div class="match-menu">
        <div class="match-menu-tiles">
          <ListRow
            Icon={ScrollText}
            title={t`Log`}
            note={deck ? t`Every step so far` : t`Correct a score`}
            onClick={open('log')}
          />
          <ListRow Icon={ChartLine} title={t`Chart`} onClick={open('chart')} />
          {playing && (
            <ListRow Icon={Users} title={t`Players`} note={t`Join, leave, take the turn`} onClick={open('players')} />
          )}
          {screens.OptionsDialog && (
            <ListRow Icon={SlidersHorizontal} title={t`Title and scoring`} onClick={open('options')} />
          )}
          {playing && !deck && settings.optIn('flat').value === 'on' && (
            <ListRow Icon={Armchair} title={t`Who sits where?`} onClick={open('chairs')} />
          )}
          {canLook && <ListRow Icon={Eye} title={t`Look at your cards`} onClick={open('look')} />}
          {(playing || hostsRoom) && (
            <ListRow Icon={QrCode} title={t`Room`} note={t`Play on your own phones`} onClick={open('room')} />
          )}
          <ListRow Icon={BookOpen} title={t`Rules`} href={href('rules', game.id)} />
          {playing && (
            <>
              <ListRow
                Icon={Flag}
                title={t`End early`}
                note={t`The scores so far decide`}
                onClick={() => tap({ type: 'ended-early' })}
              />
              <ListRow
                Icon={Trash2}
                title={t`Abandon`}
                note={t`Kept, but not counted`}
                onClick={() => tap({ type: 'abandoned' })}
              />
            </>
          )}
        </div>
        <p class="field-note">{screens.summarise(match.options.value, deck !== null)}</p>
        <div class="match-menu-switches">
          {playing && lighterWay && (
            <Switch
              label={lighterWay.name}
              note={lighterWay.note}
              checked={match.position.value.state.table.lighter}
              onChange={(lighter) => tap({ type: 'way-changed', lighter })}
            />
          )}
          <Switch
            label={t`Sound`}
            checked={sound.value === 'on'}
            onChange={(on) => (sound.value = on ? 'on' : 'off')}
          />
          <SpokenCallsSwitch />
          {playing && ruleSet.dealer?.bots?.obviousMove && match.people.value.length === 1 && (
            <Switch
              label={t`Ask me every time`}
              note={t`Also about claims that you have no good reason to doubt`}
              checked={askEveryTime.value === 'on'}
              onChange={(on) => (askEveryTime.value = on ? 'on' : 'off')}
            />
          )}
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
        </div>
      </div>
    </Dialog>
  );
}
