import { t } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Guest } from '../../net/guest/guest';
import type { Ending } from '../../net/protocol/room-state';
import { countedMatches, EVERYTHING } from '../../records/statistics/filter';
import { winTotalsOf } from '../../records/statistics/win-totals';
import { Button } from '../../ui/Button';
import { peopleIn } from '../../ui/people';
import { matchPlaceRows, placeRowsText } from '../../ui/results/place-rows';
import { matchOutcome, nightOutcome } from '../../ui/results/wording';
import { dotted, isolated, titleText } from '../../ui/words';
import { useKeep } from './kept-result';

/** A guest knows people only by name, so names stand in for players. */
function leaderOf(endings: readonly Ending[], closed: boolean): string | null {
  const results = endings.map(({ result }) => ({
    ...result,
    seats: result.seats.map((seat) => ({ ...seat, player: seat.name ?? null })),
  }));
  const winTotals = winTotalsOf(countedMatches(results, EVERYTHING));
  return nightOutcome(winTotals, isolated, closed ? 'whole' : 'so-far');
}

/** The matches that were finished in the room, the latest first. Anyone but a watcher can keep each of them. */
export function RoomResults({ guest }: { readonly guest: Guest }): JSX.Element | null {
  const endings = guest.results.value?.endings ?? [];
  if (endings.length === 0) return null;
  return (
    <section class="stack room-results">
      <h2>{dotted(t`Tonight’s results`, leaderOf(endings, guest.disconnectReason.value === 'closed'))}</h2>
      <ol class="room-rows" aria-label={t`Results`}>
        {endings.toReversed().map((ending) => (
          <ResultRow key={ending.result.id} guest={guest} ending={ending} />
        ))}
      </ol>
    </section>
  );
}

/** One tap for a whole night. Once it is kept, or for a watcher, `otherwise` is shown. */
export function KeepAll({
  guest,
  otherwise = null,
}: {
  readonly guest: Guest;
  readonly otherwise?: JSX.Element | null;
}): JSX.Element | null {
  const keep = useKeep(guest, guest.results.value?.endings ?? []);
  if (!keep || guest.room.value?.watching) return otherwise;
  return <Button kind="primary" onClick={keep}>{t`Keep tonight’s results`}</Button>;
}

function ResultRow({ guest, ending }: { readonly guest: Guest; readonly ending: Ending }): JSX.Element {
  const keep = useKeep(guest, [ending]);
  const { result } = ending;
  const people = peopleIn(result.seats, () => undefined);
  const game = isolated(titleText(result.title));
  return (
    <li>
      <p>
        <b>{dotted(game, matchOutcome(result, people))}</b>{' '}
        <span class="room-scores quiet">{placeRowsText(matchPlaceRows(result, people))}</span>
      </p>
      {!guest.room.value?.watching &&
        (keep === null ? (
          <span class="room-kept small">
            <Check size={16} aria-hidden /> {t({ message: 'Kept', context: 'a result, in this phone’s history' })}
          </span>
        ) : (
          <Button kind="quiet" label={t`Keep ${game} in my history`} onClick={keep}>
            {t({ message: 'Keep', context: 'a result, in this phone’s history' })}
          </Button>
        ))}
    </li>
  );
}
