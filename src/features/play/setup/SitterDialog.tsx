import { Bot, User } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { GUEST } from '../../../match/lineup';
import type { Player } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { Dialog } from '../../../ui/Dialog';
import { NameForm, type PickProps } from '../../../ui/NameForm';
import { peopleFrom } from '../../../ui/person';
import { useStore } from '../../../ui/services';
import { alphabetical } from '../../../ui/words';
import '../../../ui/roster-chips.css';

function useUnseated(seated: PickProps['seated']): Player[] {
  return useStore()
    .players.rows.value.filter(({ id, archived }) => !archived && !seated.some(({ player }) => player === id))
    .sort((one, other) => alphabetical(one.name, other.name));
}

/** Everyone on the roster who has no seat yet, one tap each. */
export function RosterChips({
  seated,
  onPick,
  children,
}: PickProps & { readonly children?: ComponentChildren }): JSX.Element {
  const unseated = useUnseated(seated);
  return (
    <div class="roster-chips">
      {children}
      {unseated.map((player) => (
        <button key={player.id} type="button" onClick={() => onPick({ player: player.id })}>
          {peopleFrom([player]).map((person) => (
            <NameTag key={player.id} person={person} size={24} />
          ))}
        </button>
      ))}
    </div>
  );
}

interface SitterDialogProps extends PickProps {
  readonly title: string;
  readonly bots: boolean;
  readonly onClose: () => void;
}

export function SitterDialog({ title, bots, onClose, ...pick }: SitterDialogProps): JSX.Element {
  const unseated = useUnseated(pick.seated);
  return (
    <Dialog title={title} onClose={onClose}>
      {/* The keyboard would hide whoever else could be tapped. */}
      <NameForm {...pick} autoFocus={!bots && unseated.length === 0} />
      <RosterChips {...pick}>
        <button type="button" onClick={() => pick.onPick(GUEST)}>
          <User size={18} aria-hidden /> Unnamed
        </button>
        {bots &&
          BOT_NAMES.map(([bot, label]) => (
            <button key={bot} type="button" onClick={() => pick.onPick({ player: null, bot })}>
              <Bot size={18} aria-hidden /> {label}
            </button>
          ))}
      </RosterChips>
    </Dialog>
  );
}

export const BOT_NAMES = [
  ['casual', 'Casual bot'],
  ['expert', 'Expert bot'],
  ['random', 'Random bot'],
] as const;
