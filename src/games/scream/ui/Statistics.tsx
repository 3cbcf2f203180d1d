import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_CHARTED, type StatisticsProps } from '../../../game-kit/game-screens';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { shortDate } from '../../../ui/dates';
import { shortListOf } from '../../../ui/night-leaders';
import { formatNumber, isolated, listOf } from '../../../ui/words';
import { type PlayerTotals, playerTotalsOf } from './player-totals';

/** A chart of how often something happened, out of the times that it could have. */
interface RateChart {
  readonly title: string;
  readonly parts: readonly [counted: string, rest: string];
  count(totals: PlayerTotals): number;
  outOf(totals: PlayerTotals): number;
}

function rateCharts(): RateChart[] {
  return [
    {
      title: t`Successful screams`,
      parts: [t`Was lowest`, t`Was not lowest`],
      count: (totals) => totals.screamsHeld,
      outOf: (totals) => totals.screams,
    },
    {
      title: t`Bluffs caught`,
      parts: [t`Caught a bluff`, t`Was wrong`],
      count: (totals) => totals.bluffsCaught,
      outOf: (totals) => totals.challenges,
    },
    {
      title: t`Caught bluffing`,
      parts: [t`Was bluffing`, t`Was honest`],
      count: (totals) => totals.caughtBluffing,
      outOf: (totals) => totals.challenged,
    },
  ];
}

function roundsText({ rounds, lowest }: PlayerTotals): string {
  if (!lowest) return plural(rounds, { one: '# round', other: '# rounds' });
  const { sum } = lowest;
  const date = shortDate(lowest.night);
  return plural(rounds, {
    one: `# round; the lowest sum was ${sum}, on ${date}`,
    other: `# rounds; the lowest sum was ${sum}, on ${date}`,
  });
}

/** Says whose challenges are missing from the figures, and in how many rounds. */
function UnknownChallenges(
  props: Pick<StatisticsProps, 'person'> & { readonly totals: readonly PlayerTotals[] },
): JSX.Element | null {
  const counts = props.totals
    .filter(({ lighterRounds }) => lighterRounds > 0)
    .map(({ player, lighterRounds, rounds }) =>
      plural(rounds, {
        one: `${{ player: isolated(props.person(player).name) }} ${lighterRounds} of # round`,
        other: `${{ player: isolated(props.person(player).name) }} ${lighterRounds} of # rounds`,
      }),
    );
  if (counts.length === 0) return null;
  return (
    <p class="small quiet">
      {t`Challenges are not recorded in “Rounds only”, so the figures for bluffs leave out those rounds: ${{ players: listOf(counts) }}.`}
    </p>
  );
}

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const allTotals = useMemo(() => playerTotalsOf(matches), [matches]);
  const played = allTotals.filter(({ rounds }) => rounds > 0);
  if (played.length === 0) {
    return (
      <p class="panel quiet">{t`Screams, bluffs and best rounds appear here once named players finish a round.`}</p>
    );
  }
  const regulars = new Set(allTotals.toSorted((one, other) => other.matches - one.matches).slice(0, MOST_CHARTED));
  const charted = allTotals.filter((totals) => regulars.has(totals));
  const row = ({ player }: PlayerTotals): { label: string; person: ReturnType<typeof person> } => ({
    label: person(player).name,
    person: person(player),
  });
  /** Everyone who shares the highest figure is named. */
  const tile = (
    label: string,
    figure: (totals: PlayerTotals) => number,
    detail: (totals: PlayerTotals) => string,
  ): JSX.Element | null => {
    const top = Math.max(...played.map(figure));
    const leaders = played.filter((totals) => figure(totals) === top);
    const names = shortListOf(leaders.map(({ player }) => isolated(person(player).name)));
    return leaders[0] && top > 0 ? <StatTile label={label} value={names} detail={detail(leaders[0])} /> : null;
  };
  const average = ({ points, rounds }: PlayerTotals): number => Math.round((points / rounds) * 10) / 10;
  return (
    <>
      <StatTiles>
        {tile(
          t`Best screamer`,
          (totals) => totals.screamsHeld,
          ({ screamsHeld: screams }) => plural(screams, { one: '# successful scream', other: '# successful screams' }),
        )}
        {tile(
          t`Best bluff catcher`,
          (totals) => totals.bluffsCaught,
          ({ bluffsCaught: bluffs }) => plural(bluffs, { one: '# bluff caught', other: '# bluffs caught' }),
        )}
        {tile(
          t`Most rounds scoring 0`,
          (totals) => totals.zeroes,
          ({ zeroes: rounds }) => plural(rounds, { one: '# round', other: '# rounds' }),
        )}
        {tile(
          t`Lowest campsite`,
          (totals) => 1 / (1 + (totals.lowest?.sum ?? Infinity)),
          (totals) => t`a sum of ${{ sum: totals.lowest?.sum ?? 0 }}`,
        )}
      </StatTiles>
      <UnknownChallenges totals={charted} person={person} />
      {rateCharts().map(({ title, parts, count, outOf }) => {
        const rows = charted
          .filter((totals) => outOf(totals) > 0)
          .toSorted((one, other) => count(other) - count(one) || outOf(one) - outOf(other))
          .map((totals) => ({
            ...row(totals),
            values: [count(totals), outOf(totals) - count(totals)],
            text: t`${{ count: formatNumber(count(totals)) }} of ${{ total: formatNumber(outOf(totals)) }}`,
          }));
        return (
          rows.length > 0 && (
            <BarChart key={title} title={title} rowHeading={t`Player`} parts={parts} rows={rows} stacked />
          )
        );
      })}
      <BarChart
        title={t`Average round`}
        rowHeading={t`Player`}
        parts={[t`Points`]}
        note={t`Lower is better. Touch a row for that player’s best round.`}
        rows={charted
          .filter(({ rounds }) => rounds > 0)
          .toSorted((one, other) => average(one) - average(other))
          .map((totals) => ({
            ...row(totals),
            values: [average(totals)],
            detail: roundsText(totals),
          }))}
      />
    </>
  );
}
