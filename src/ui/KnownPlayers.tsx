import { plural } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../records/schemas';
import { readRecentCounts } from '../storage/regulars';
import { NameTag } from './Avatar';
import { useLoaded } from './Lazy';
import type { NameEntry } from './name-entry';
import { searchByName } from './name-search';
import { NOBODY, peopleFrom } from './person';
import { useStore } from './services';
import { alphabetical } from './words';
import './roster-chips.css';

const SHOWN_AT_FIRST = 12;

interface KnownPlayersProps {
  /** What is typed there narrows the list. */
  readonly entry: NameEntry;
  /** Also lists those who have a seat, as buttons that are on. */
  readonly withSeated?: boolean;
  readonly onPick: (player: string) => void;
  /** Other buttons, which come first while nothing is typed. */
  readonly children?: ComponentChildren;
}

/** A button for each known player. Where there are many, or several groups, the regulars come first and the rest wait to be asked for. */
export function KnownPlayers({ entry, withSeated = false, onPick, children }: KnownPlayersProps): JSX.Element {
  const store = useStore();
  const [all, setAll] = useState(false);
  // Taken once, so that no button moves as it is switched on or off.
  const [seatedAtFirst] = useState(entry.seated);
  const isIn = (seats: NameEntry['seated'], id: string): boolean => seats.some(({ player }) => player === id);
  const known = store.players.rows.value;
  const many = known.length > SHOWN_AT_FIRST || store.groups.rows.value.length > 1;
  const counts = useLoaded(async () => (many ? readRecentCounts(store).catch(() => null) : null), many);

  const typed = entry.text.trim();
  const rankOf = ({ id }: Player): number =>
    (many && withSeated && isIn(seatedAtFirst, id) ? 1e3 : 0) + (counts?.get(id) ?? 0);
  const ranked = (many && counts === undefined ? [] : known)
    .filter(({ id, archived }) => (isIn(entry.seated, id) ? withSeated : !archived))
    .map((player) => ({ player, rank: rankOf(player) }))
    .sort((one, other) => other.rank - one.rank || alphabetical(one.player.name, other.player.name))
    .map(({ player }) => player);
  const offered = searchByName(ranked, typed);
  const listedSeats = withSeated ? seatedAtFirst.filter(({ player }) => player !== null).length : 0;
  const shown = all ? offered : offered.slice(0, SHOWN_AT_FIRST + listedSeats);

  return (
    <div class="roster-chips">
      {(!typed || shown.length === 0) && children}
      {shown.map((player) => (
        <button
          key={player.id}
          type="button"
          aria-pressed={withSeated ? isIn(entry.seated, player.id) : undefined}
          onClick={() => {
            entry.type('');
            onPick(player.id);
          }}
        >
          <NameTag person={peopleFrom([player])[0] ?? NOBODY} size={24} />
        </button>
      ))}
      {shown.length < offered.length && (
        <button type="button" onClick={() => setAll(true)}>
          {plural({ players: offered.length - shown.length }, { one: 'Show # more', other: 'Show # more' })}
        </button>
      )}
    </div>
  );
}
