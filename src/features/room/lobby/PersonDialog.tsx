import { t } from '@lingui/core/macro';
import { ArrowDown, ArrowUp, LogOut, PhoneOff, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Host } from '../../../net/host/host';
import type { PersonHere } from '../../../net/host/room-views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { ListRow } from '../../../ui/ListRow';
import { isolated, listOf } from '../../../ui/words';

interface PersonDialogProps {
  readonly host: Host;
  readonly person: PersonHere;
  readonly onClaim: () => void;
  readonly onClose: () => void;
}

/** Moves someone round the table, or removes them or their phone. */
export function PersonDialog({ host, person, onClaim, onClose }: PersonDialogProps): JSX.Element {
  const { player, name, phone } = person;
  const people = host.people.value;
  const order = people.map((each) => each.player);
  const at = order.indexOf(player);
  const moveTo = (place: number) => (): void => host.roster.arrange(order.toSpliced(at, 1).toSpliced(place, 0, player));
  const closing = (act: () => void) => (): void => {
    onClose();
    act();
  };
  return (
    <Dialog title={name} onClose={onClose}>
      {people.length > 1 && (
        <>
          <p class="small quiet" aria-live="polite">
            {t`Clockwise: ${{ players: listOf(people.map((each) => isolated(each.name))) }}`}
          </p>
          <div class="row">
            <Button Icon={ArrowUp} repeat disabled={at === 0} onClick={moveTo(at - 1)}>
              {t`Sit earlier`}
            </Button>
            <Button Icon={ArrowDown} repeat disabled={at === order.length - 1} onClick={moveTo(at + 1)}>
              {t`Sit later`}
            </Button>
          </div>
        </>
      )}
      <div class="stack">
        {phone === 'none' && <ListRow Icon={Smartphone} title={t`This is my phone`} onClick={closing(onClaim)} />}
        {(phone === 'connected' || phone === 'away') && (
          <ListRow
            Icon={PhoneOff}
            title={t`Remove their phone`}
            note={t`They stay, and play on this phone`}
            onClick={closing(() => host.admissions.removePhones((each) => each.player === player))}
          />
        )}
        <ListRow
          Icon={LogOut}
          title={t`Remove from the room`}
          note={t`They are not seated in the next game`}
          onClick={closing(() => host.admissions.removePerson(player))}
        />
      </div>
    </Dialog>
  );
}
