import { t } from '@lingui/core/macro';
import { Bot, User } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { BotLevel } from '../../../engine/dealer';
import { GUEST } from '../../../match/lineup';
import type { Player } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { Dialog } from '../../../ui/Dialog';
import { NameForm, type PickProps } from '../../../ui/NameForm';
import { peopleFrom } from '../../../ui/person';
import { useStore } from '../../../ui/services';
import { alphabetical } from '../../../ui/words';
import '../../../ui/roster-chips.css';

/** The most often wanted first. */
export const OFFERED_BOTS: readonly BotLevel[] = ['casual', 'expert', 'random'];

function useUnseated(seated: PickProps['seated']): Player[] {
  return useStore()
    .players.rows.value.filter(({ id, archived }) => !archived && !seated.some(({ player }) => player === id))
    .sort((one, other) => alphabetical(one.name, other.name));
}

/** A button for each known player who has no seat yet. */
export function UnseatedPlayers({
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

/** Chooses who takes one seat: a known player, a new name, nobody named, or a bot. */
export function SitterDialog({ title, bots, onClose, ...pick }: SitterDialogProps): JSX.Element {
  const unseated = useUnseated(pick.seated);
  return (
    <Dialog title={title} onClose={onClose}>
      {/* The keyboard would cover the buttons below, so it opens only when they offer no name and no bot. */}
      <NameForm {...pick} autoFocus={!bots && unseated.length === 0} />
      <UnseatedPlayers {...pick}>
        <button type="button" onClick={() => pick.onPick(GUEST)}>
          <User size={18} aria-hidden /> {t`Unnamed`}
        </button>
        {bots &&
          OFFERED_BOTS.map((bot) => (
            <button key={bot} type="button" onClick={() => pick.onPick({ player: null, bot })}>
              <Bot size={18} aria-hidden /> {botName(bot)}
            </button>
          ))}
      </UnseatedPlayers>
    </Dialog>
  );
}

export function botName(level: BotLevel): string {
  return { casual: t`Casual bot`, expert: t`Expert bot`, random: t`Random bot` }[level];
}
