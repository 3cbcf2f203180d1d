import { plural, t } from '@lingui/core/macro';
import { Sparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ShownResult } from '../../../records/history';
import type { ResultRecord } from '../../../records/schemas';
import { winningSeats } from '../../../records/statistics/counted-match';
import { type Filter, gameKey } from '../../../records/statistics/filter';
import type { Night } from '../../../records/statistics/nights';
import { type NightTotals, nightTotalsOf } from '../../../records/statistics/period-totals';
import { leadersOf } from '../../../records/statistics/win-totals';
import { Avatar } from '../../../ui/Avatar';
import { shortDate } from '../../../ui/dates';
import { ListRow } from '../../../ui/ListRow';
import { peopleIn } from '../../../ui/people';
import type { Person } from '../../../ui/person';
import { nightName } from '../../../ui/results/dates';
import { gameName, labelsOf, locationText, matchOutcome, nightOutcome } from '../../../ui/results/wording';
import { dotted, matchCount, playerCount, titleText } from '../../../ui/words';
import type { FrameProps, HistoryProps, ShownHistory } from '../shown-history';

const MOST_FACES = 3;

/** A result's seats as people, from this history's own players. */
export function peopleOf(history: ShownHistory, { seats }: ResultRecord): Person[] {
  return peopleIn(seats, history.player);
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

/** Under a filter, it sums up only the matches that the filter lets through. */
export function NightRow({ history, ...night }: HistoryProps & Night<ResultRecord>): JSX.Element {
  const { filter } = history.filtered.value;
  return <NightTotalsRow history={history} filter={filter} {...nightTotalsOf(night, filter)} />;
}

export function NightTotalsRow(props: FrameProps & NightTotals & { readonly filter: Filter }): JSX.Element {
  const { history, filter, night, matches, wins } = props;
  const whole = filter.game === null && filter.players.length === 0;
  const name = history.nights.find(({ id }) => id === night)?.name;
  const date = nightName(night, history.tonight);
  const extent = night === history.tonight ? 'so-far' : whole ? 'whole' : 'filtered';
  return (
    <ListRow
      title={name || date}
      note={dotted(name && date, matchCount(matches), nightOutcome(wins, history.name, extent))}
      href={history.link('night', night)}
    >
      <Faces people={history.people(leadersOf(wins).map(({ player }) => player))} />
    </ListRow>
  );
}

export function MatchRow({
  history,
  result,
  dated,
}: HistoryProps & { readonly result: ShownResult; readonly dated?: boolean }): JSX.Element {
  const people = peopleOf(history, result);
  const won = winningSeats(result).flatMap((seat) => people[seat] ?? []);
  const size = dated ? shortDate(result.night) : people.length > 0 && playerCount(people.length);
  return (
    <ListRow
      title={titleText(result.title)}
      note={dotted(
        matchOutcome(result, people),
        size,
        dated && locationText(result),
        ...labelsOf(result),
        result.twins && plural({ times: result.twins.length + 1 }, { 2: 'entered twice', other: 'entered # times' }),
      )}
      href={history.link('match', result.id)}
    >
      <Faces people={won} />
    </ListRow>
  );
}

/** Leads to a game's own page. */
export function GameLink({ history, game }: FrameProps & { readonly game: { readonly title: string } }): JSX.Element {
  const name = gameName(game);
  return (
    <ListRow
      Icon={Sparkles}
      title={t`Everything about ${{ game: name }}`}
      href={history.link('game', gameKey(game.title))}
    />
  );
}
