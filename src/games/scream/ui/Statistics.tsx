import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StatisticsProps } from '../../../game-kit/game-screens';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { countOf } from '../../../ui/old-globals';
import { isolated, listOf } from '../../../ui/words';
import { type Tally, talliesOf } from './tallies';

/** Something that was tried, and came off or did not. */
interface Contest {
  readonly title: string;
  readonly parts: readonly [won: string, lost: string];
  won(tally: Tally): number;
  tried(tally: Tally): number;
}

const CONTESTS: readonly Contest[] = [
  { title: 'Screams that held', parts: ['Held', 'Failed'], won: (t) => t.screamsHeld, tried: (t) => t.screams },
  {
    title: 'Bluffs caught',
    parts: ['Caught one', 'Was wrong'],
    won: (t) => t.bluffsCaught,
    tried: (t) => t.challenges,
  },
  { title: 'Caught bluffing', parts: ['Bluffing', 'Honest'], won: (t) => t.caughtBluffing, tried: (t) => t.challenged },
];

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const tallies = useMemo(() => talliesOf(matches), [matches]);
  const played = tallies.filter(({ rounds }) => rounds > 0);
  if (played.length === 0) {
    return <p class="panel quiet">Screams, bluffs and best rounds appear here once named players finish a round.</p>;
  }
  const row = ({ player }: Tally): { label: string; person: ReturnType<typeof person> } => ({
    label: person(player).name,
    person: person(player),
  });
  /** Everyone who shares the highest figure is named. */
  const tile = (
    label: string,
    figure: (tally: Tally) => number,
    detail: (tally: Tally) => string,
  ): JSX.Element | null => {
    const top = Math.max(...played.map(figure));
    const leaders = played.filter((tally) => figure(tally) === top);
    const names = listOf(leaders.map(({ player }) => isolated(person(player).name)));
    return leaders[0] && top > 0 ? <StatTile label={label} value={names} detail={detail(leaders[0])} /> : null;
  };
  const average = ({ points, rounds }: Tally): number => Math.round((points / rounds) * 10) / 10;
  return (
    <>
      <StatTiles>
        {tile(
          'Surest screamer',
          (t) => t.screamsHeld,
          (t) => `${countOf(t.screamsHeld, 'scream')} held`,
        )}
        {tile(
          'Best bluff catcher',
          (t) => t.bluffsCaught,
          (t) => `${countOf(t.bluffsCaught, 'bluff')} caught`,
        )}
        {tile(
          'Most rounds at 0',
          (t) => t.zeroes,
          (t) => countOf(t.zeroes, 'round'),
        )}
        {tile(
          'Lowest campsite',
          (t) => 1 / (1 + (t.lowest?.sum ?? Infinity)),
          (t) => `a sum of ${t.lowest?.sum}`,
        )}
      </StatTiles>
      {CONTESTS.map(({ title, parts, won, tried }) => {
        const rows = tallies
          .filter((tally) => tried(tally) > 0)
          .toSorted((one, other) => won(other) - won(one) || tried(one) - tried(other))
          .map((tally) => ({
            ...row(tally),
            values: [won(tally), tried(tally) - won(tally)],
            text: `${won(tally)} of ${tried(tally)}`,
          }));
        return (
          rows.length > 0 && (
            <BarChart key={title} title={title} rowHeading="Player" parts={parts} rows={rows} stacked />
          )
        );
      })}
      <BarChart
        title="Average round"
        rowHeading="Player"
        parts={['Points']}
        note="Lower is better. Touch a row for that player’s best round."
        rows={played
          .toSorted((one, other) => average(one) - average(other))
          .map((tally) => ({
            ...row(tally),
            values: [average(tally)],
            detail: `${countOf(tally.rounds, 'round')}${tally.lowest ? `; the best was a campsite of ${tally.lowest.sum} on ${shortDate(tally.lowest.night)}` : ''}`,
          }))}
      />
    </>
  );
}
