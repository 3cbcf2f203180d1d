import { ArrowUp, Bot, Flag, Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/lists';
import type { Seat, SeatLimits } from '../../../engine/table';
import { GUEST, hasRoom, movedUp, withSitter } from '../../../match/lineup';
import type { Sitter } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { IconButton } from '../../../ui/Button';
import { NameForm } from '../../../ui/NameForm';
import { peopleIn } from '../../../ui/people';
import { useStore } from '../../../ui/services';
import { BOT_NAMES, RosterChips, SitterDialog } from './SitterDialog';
import './seat-list.css';

interface SeatListProps {
  readonly group: readonly Sitter[];
  /** Null to draw one. */
  readonly starter: Seat | null;
  readonly limits: SeatLimits;
  readonly bots: boolean;
  readonly onChange: (group: readonly Sitter[], starter: Seat | null) => void;
}

/** The players in clockwise order: add, name, reorder, remove, and flag who starts. */
export function SeatList({ group, starter, limits, bots, onChange }: SeatListProps): JSX.Element {
  const [naming, setNaming] = useState<Seat | null>(null);
  const people = peopleIn(group, useStore().players.find);
  const seats = range(group.length);
  const add = (sitter: Sitter): void => onChange(withSitter(group, sitter, limits), starter);

  function arrange(order: readonly Seat[]): void {
    const kept = order.flatMap((seat) => group[seat] ?? []);
    onChange(kept, starter !== null && order.includes(starter) ? order.indexOf(starter) : null);
  }

  return (
    <>
      <h2 class="setup-heading small quiet">
        In clockwise order · {starter === null ? 'random starter, or flag one' : `${people[starter]?.name} starts`}
      </h2>
      <ol class="seat-rows" aria-label="Seats">
        {people.map((person, seat) => (
          <li key={group[seat]?.player ?? seat}>
            <button type="button" class="seat-name" onClick={() => setNaming(seat)}>
              <NameTag person={person} /> <span class="small quiet">{group[seat]?.bot}</span>
            </button>
            <IconButton
              Icon={Flag}
              label={`${person.name} starts`}
              pressed={seat === starter}
              onClick={() => onChange(group, seat === starter ? null : seat)}
            />
            <IconButton Icon={ArrowUp} label={`Move ${person.name} up`} onClick={() => arrange(movedUp(seats, seat))} />
            <IconButton
              Icon={X}
              label={`Remove ${person.name}`}
              disabled={group.length <= limits.min && !group[seat]?.player && !person.bot}
              onClick={() => arrange(seats.toSpliced(seat, 1))}
            />
          </li>
        ))}
      </ol>
      {hasRoom(group, limits) && (
        <>
          <RosterChips seated={group} onPick={add}>
            {group.length < limits.max && (
              <button type="button" data-repeat onClick={() => add(GUEST)}>
                <Plus size={18} aria-hidden /> Add a seat
              </button>
            )}
            {bots &&
              BOT_NAMES.slice(0, 2).map(([bot, label]) => (
                <button key={bot} type="button" data-repeat onClick={() => add({ player: null, bot })}>
                  <Bot size={18} aria-hidden /> {label}
                </button>
              ))}
          </RosterChips>
          <NameForm seated={group} onPick={add} />
        </>
      )}
      {naming !== null && (
        <SitterDialog
          title="Who sits here?"
          seated={group}
          bots={bots}
          onClose={() => setNaming(null)}
          onPick={(sitter) => {
            onChange(group.with(naming, sitter), starter);
            setNaming(null);
          }}
        />
      )}
    </>
  );
}
