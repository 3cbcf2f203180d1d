import { t } from '@lingui/core/macro';
import { ArrowUp, Bot, Flag, Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BotLevel } from '../../../engine/dealer';
import { range } from '../../../engine/lists';
import type { Seat, SeatLimits } from '../../../engine/table';
import type { BotStyles } from '../../../game-kit/bot-talk';
import { seatingOf } from '../../../game-kit/match-props';
import { hasRoom, movedUp, nextBot, UNNAMED, withSitter } from '../../../match/lineup';
import type { Sitter } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { IconButton } from '../../../ui/Button';
import { KnownPlayers } from '../../../ui/KnownPlayers';
import { NameForm } from '../../../ui/NameForm';
import type { NameEntry } from '../../../ui/name-entry';
import { peopleIn } from '../../../ui/people';
import { useStore } from '../../../ui/services';
import { dotted } from '../../../ui/words';
import { SitterDialog } from './SitterDialog';
import './seat-list.css';

interface SeatListProps {
  readonly lineup: readonly Sitter[];
  /** Null to pick one at random. */
  readonly starter: Seat | null;
  readonly limits: SeatLimits;
  readonly bots: BotStyles | undefined;
  readonly entry: NameEntry;
  readonly onChange: (lineup: readonly Sitter[], starter: Seat | null) => void;
}

/** The players in clockwise order: add, name, reorder, remove, and flag who starts. */
export function SeatList({ lineup, starter, limits, bots, entry, onChange }: SeatListProps): JSX.Element {
  const [naming, setNaming] = useState<Seat | null>(null);
  const { people, name } = seatingOf(peopleIn(lineup, useStore().players.find));
  const seats = range(lineup.length);
  const add = (sitter: Sitter): void => onChange(withSitter(lineup, sitter, limits), starter);

  function arrange(order: readonly Seat[]): void {
    const kept = order.flatMap((seat) => lineup[seat] ?? []);
    onChange(kept, starter !== null && order.includes(starter) ? order.indexOf(starter) : null);
  }

  return (
    <>
      <h2 class="setup-heading small quiet">
        {dotted(
          t`In clockwise order`,
          starter === null ? t`random starter, or tap a flag` : t`${{ player: name(starter) }} starts`,
        )}
      </h2>
      <ol class="seat-rows" aria-label={t`Seats`}>
        {people.map((person, seat) => (
          <li key={lineup[seat]?.player ?? seat}>
            <button type="button" class="seat-name" onClick={() => setNaming(seat)}>
              <NameTag person={person} /> <span class="small quiet">{levelText(lineup[seat]?.bot)}</span>
            </button>
            <IconButton
              Icon={Flag}
              label={t`${{ player: name(seat) }} starts`}
              pressed={seat === starter}
              onClick={() => onChange(lineup, seat === starter ? null : seat)}
            />
            <IconButton
              Icon={ArrowUp}
              label={t`Move ${{ player: name(seat) }} up`}
              onClick={() => arrange(movedUp(seats, seat))}
            />
            <IconButton
              Icon={X}
              label={t`Remove ${{ player: name(seat) }}`}
              disabled={lineup.length <= limits.min && !lineup[seat]?.player && !person.bot}
              onClick={() => arrange(seats.toSpliced(seat, 1))}
            />
          </li>
        ))}
      </ol>
      {hasRoom(lineup, limits) && (
        <>
          <NameForm entry={entry} onPick={add} />
          <KnownPlayers entry={entry} onPick={(player) => add({ player })}>
            {lineup.length < limits.max && (
              <button type="button" data-repeat onClick={() => add(UNNAMED)}>
                <Plus size={18} aria-hidden /> {t`Add a seat`}
              </button>
            )}
            {bots && (
              <button type="button" data-repeat onClick={() => add(nextBot(lineup))}>
                <Bot size={18} aria-hidden /> {t`Add a bot`}
              </button>
            )}
          </KnownPlayers>
        </>
      )}
      {naming !== null && (
        <SitterDialog
          title={t`Who sits here?`}
          seated={entry.seated}
          bots={bots}
          onClose={() => setNaming(null)}
          onPick={(sitter) => {
            onChange(lineup.with(naming, sitter), starter);
            setNaming(null);
          }}
        />
      )}
    </>
  );
}

/** Shown beside a bot's name. */
function levelText(level: BotLevel | undefined): string | undefined {
  return level && { casual: t`casual`, expert: t`expert`, random: t`random` }[level];
}
