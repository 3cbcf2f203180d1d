import { t } from '@lingui/core/macro';
import { Bot, User } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { BotLevel } from '../../../engine/dealer';
import type { BotStyles } from '../../../game-kit/bot-talk';
import { UNNAMED } from '../../../match/lineup';
import type { Sitter } from '../../../records/schemas';
import { Dialog } from '../../../ui/Dialog';
import { KnownPlayers } from '../../../ui/KnownPlayers';
import { NameForm } from '../../../ui/NameForm';
import { useNameEntry } from '../../../ui/name-entry';
import { useStore } from '../../../ui/services';
import { CharacterList } from './CharacterList';

/** The most often wanted first. */
const OFFERED_BOTS: readonly BotLevel[] = ['casual', 'expert', 'random'];

interface SitterDialogProps {
  readonly title: string;
  /** Those who already have a seat, and so are not offered. */
  readonly seated: readonly Sitter[];
  /** How each bot plays this game; missing where bots cannot play. */
  readonly bots: BotStyles | undefined;
  readonly onPick: (sitter: Sitter) => void;
  readonly onClose: () => void;
  /** Likelier choices, shown first. */
  readonly children?: ComponentChildren;
}

/** Chooses who takes one seat: a known player, a new name, nobody named, or a bot. */
export function SitterDialog({ title, seated, bots, onPick, onClose, children }: SitterDialogProps): JSX.Element {
  const entry = useNameEntry('seat', seated);
  const allSeated = useStore().players.rows.value.every(
    ({ id, archived }) => archived || seated.some(({ player }) => player === id),
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      {/* The keyboard would cover the buttons below, so it opens only when they offer no name and no bot. */}
      <NameForm entry={entry} onPick={onPick} autoFocus={!bots && allSeated} />
      <KnownPlayers entry={entry} onPick={(player) => onPick({ player })}>
        <button type="button" onClick={() => onPick(UNNAMED)}>
          <User size={18} aria-hidden /> {t`Unnamed`}
        </button>
        {bots &&
          OFFERED_BOTS.map((bot) => (
            <button key={bot} type="button" onClick={() => onPick({ player: null, bot })}>
              <Bot size={18} aria-hidden /> {botName(bot)}
            </button>
          ))}
      </KnownPlayers>
      {bots && <CharacterList seated={seated} styles={bots} onPick={onPick} />}
    </Dialog>
  );
}

function botName(level: BotLevel): string {
  return { casual: t`Casual bot`, expert: t`Expert bot`, random: t`Random bot` }[level];
}
