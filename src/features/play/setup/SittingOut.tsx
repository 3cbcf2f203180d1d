import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range, toggled } from '../../../engine/lists';
import { seatingOf } from '../../../game-kit/match-props';
import { PersonPicker } from '../../../ui/PersonPicker';
import { peopleIn } from '../../../ui/people';
import { useStore } from '../../../ui/services';

/** Who sits out when there are more named players than the game takes: as last time if that is enough, or the last ones. */
export function useSittingOut(
  players: readonly string[],
  most: number,
  lastTime: readonly string[] = [],
): [readonly string[], (out: readonly string[]) => void] {
  const [chosen, setChosen] = useState<readonly string[] | null>(null);
  const among = (out: readonly string[]): string[] => players.filter((player) => out.includes(player));
  if (players.length <= most) return [[], setChosen];
  if (chosen) return [among(chosen), setChosen];
  return [players.length - among(lastTime).length <= most ? among(lastTime) : players.slice(most), setChosen];
}

interface SittingOutProps {
  readonly players: readonly string[];
  readonly out: readonly string[];
  readonly most: number;
  readonly onChange: (out: readonly string[]) => void;
}

export function SittingOut({ players, out, most, onChange }: SittingOutProps): JSX.Element {
  const sitters = players.map((player) => ({ player }));
  const seats = range(players.length);
  const selected = seats.filter((seat) => out.some((player) => player === players[seat]));
  return (
    <PersonPicker
      label={plural(
        { players: most },
        {
          one: 'This game is for # player at most. Who sits out?',
          other: 'This game is for # players at most. Who sits out?',
        },
      )}
      seating={seatingOf(peopleIn(sitters, useStore().players.find))}
      seats={seats}
      selected={selected}
      note={(seat) => (selected.includes(seat) ? t`Sits out` : t`Plays`)}
      onPick={(seat) => onChange(toggled(selected, seat).flatMap((each) => players[each] ?? []))}
    />
  );
}
