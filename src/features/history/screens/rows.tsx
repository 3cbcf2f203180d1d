import { Crown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ResultRecord } from '../../../records/schemas';
import { Avatar, NameTag } from '../../../ui/Avatar';
import { shortDate } from '../../../ui/dates';
import { ListRow } from '../../../ui/ListRow';
import { countOf } from '../../../ui/old-globals';
import { peopleIn } from '../../../ui/people';
import type { Person } from '../../../ui/person';
import { dotted, matchCount, ordinal } from '../../../ui/words';
import { nightName } from '../dates';
import type { Finisher } from '../finishing';
import type { Ledger, LedgerProps } from '../ledger';
import { contestsOf } from '../statistics/filter';
import type { Night } from '../statistics/nights';
import { leadersOf, standingsOf } from '../statistics/standings';
import { marksOf, matchVerdict, nightVerdict } from '../wording';

const MOST_FACES = 3;

/** A result's seats as people, by the ledger's own roster. */
export function peopleOf(ledger: Ledger, { seats }: ResultRecord): Person[] {
  return peopleIn(seats, ledger.player);
}

function Faces({ people }: { readonly people: readonly Person[] }): JSX.Element {
  return (
    <span class="faces">
      {people.slice(0, MOST_FACES).map((person, index) => (
        <Avatar key={index} person={person} />
      ))}
    </span>
  );
}

/** Under a filter, it tells of the matches that the filter lets through. */
export function NightRow({ ledger, night, matches }: LedgerProps & Night<ResultRecord>): JSX.Element {
  const { filter } = ledger.selection.value;
  const standings = standingsOf(contestsOf(matches, filter));
  const whole = filter.game === null && filter.players.length === 0;
  const name = ledger.nights.find(({ id }) => id === night)?.name;
  const date = nightName(night, ledger.tonight);
  const tense = night === ledger.tonight ? 'now' : whole ? 'over' : 'part';
  return (
    <ListRow
      title={name || date}
      note={dotted(name && date, matchCount(matches.length), nightVerdict(standings, ledger.name, tense))}
      href={ledger.link('night', night)}
    >
      <Faces people={ledger.people(leadersOf(standings).map(({ player }) => player))} />
    </ListRow>
  );
}

export function MatchRow({
  ledger,
  result,
  dated,
}: LedgerProps & { readonly result: ResultRecord; readonly dated?: boolean }): JSX.Element {
  const people = peopleOf(ledger, result);
  const won = people.filter((_, seat) => result.status !== 'abandoned' && result.seats[seat]?.winner);
  const size = dated ? shortDate(result.night) : countOf(people.length, 'player');
  return (
    <ListRow
      title={result.title}
      note={dotted(matchVerdict(result, people), size, ...marksOf(result))}
      href={ledger.link('match', result.id)}
    >
      <Faces people={won} />
    </ListRow>
  );
}

export function Finishers({
  ledger,
  label,
  finishers,
}: LedgerProps & { readonly label: string; readonly finishers: readonly Finisher[] }): JSX.Element {
  return (
    <ol class="panel finishers" aria-label={label}>
      {finishers.map(({ person, player, place, winner, figure }, index) => (
        <li key={index}>
          <span class="quiet finishers-place">{place === null ? '–' : ordinal(place)}</span>{' '}
          {player !== null && ledger.player(player) ? (
            <a href={ledger.link('player', player)}>
              <NameTag person={person} />
            </a>
          ) : (
            <NameTag person={person} />
          )}{' '}
          {winner && <Crown size={20} role="img" aria-label="Winner" />}
          <b class="display">{figure}</b>
        </li>
      ))}
    </ol>
  );
}
