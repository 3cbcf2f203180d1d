import { t } from '@lingui/core/macro';
import { batch } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { present } from '../../engine/table';
import { explain } from '../../game-kit/refusal-wording';
import type { RunningMatch } from '../../match/running-match';
import type { RoomWithMatch } from '../../net/host/current-room';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { NOBODY, peopleFrom } from '../../ui/person';
import { isolated } from '../../ui/words';

/** Seats a late arrival last, or someone who left in their own seat again. Gives the reason if the rules refuse. */
function dealIn(match: RunningMatch, player: string): string | null {
  const { order, left } = match.position.peek().state.table;
  const own = left.find((seat) => match.record.peek().sitters[seat]?.player === player);
  const seat = own ?? order.length;
  return batch(() => {
    const played = match.act({ kind: 'tap', events: [{ type: 'joined', seat, after: own ?? order.at(-1) ?? 0 }] });
    if (!played.ok) return explain(match.loaded, played, match.seating.peek().name).text;
    match.setSitter(seat, { player });
    return null;
  });
}

/** Those who are here but have no seat in the match, such as late arrivals. */
export function NotPlaying({ room: { host, match } }: { readonly room: RoomWithMatch }): JSX.Element | null {
  const [refusal, setRefusal] = useState<string | null>(null);
  const { sitters } = match.record.value;
  const playing = present(match.position.value.state.table).map((seat) => sitters[seat]?.player);
  const others = host.people.value.filter(({ player }) => !playing.includes(player));
  if (others.length === 0 || match.result.value) return null;
  const looks = peopleFrom(others);
  return (
    <>
      <ul class="room-rows" aria-label={t`Here, but not playing`}>
        {others.map(({ player, name }, at) => (
          <li key={player}>
            <Avatar person={looks[at] ?? NOBODY} size={28} />
            <p>
              <bdi class="one-line">{name}</bdi> <span class="small quiet">{t`Not in this match`}</span>
            </p>
            <Button
              kind="quiet"
              label={t`Give ${{ player: isolated(name) }} a seat`}
              onClick={() => setRefusal(dealIn(match, player))}
            >
              {t`Give a seat`}
            </Button>
          </li>
        ))}
      </ul>
      {refusal && (
        <p class="small field-error" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}
