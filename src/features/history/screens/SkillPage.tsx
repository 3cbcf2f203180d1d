import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { inSlices } from '../../../platform/in-slices';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { countedNights } from '../../../records/statistics/nights';
import { PROVISIONAL_MATCHES, rateNights, ratingSeries, STARTING_POINTS } from '../../../records/statistics/ratings';
import { regularsOf } from '../../../records/statistics/win-totals';
import { NameTag } from '../../../ui/Avatar';
import { LineChart } from '../../../ui/charts/LineChart';
import { useLoaded } from '../../../ui/Lazy';
import { NOBODY } from '../../../ui/person';
import { dotted, formatNumber, matchCount } from '../../../ui/words';
import { nightAxis } from '../charts/night-axis';
import type { HistoryProps } from '../shown-history';
import { chartNote } from '../wording';
import { Paged, StatisticsPage } from './HistoryPage';

export function SkillPage({ history }: HistoryProps): JSX.Element {
  return (
    <StatisticsPage history={history} title={t`Skill`}>
      <Ratings history={history} />
    </StatisticsPage>
  );
}

function Ratings({ history }: HistoryProps): JSX.Element {
  const { counted, winTotals } = history.filtered.value;
  const nights = useMemo(() => countedNights(counted), [counted]);
  const charted = regularsOf(winTotals, PLAYER_COLOURS).map(({ player }) => player);
  const skills = useLoaded(() => inSlices(rateNights(nights)), nights);
  if (!skills) {
    return (
      <p class="panel quiet" role="status">
        {plural({ matches: counted.length }, { one: 'Rating # match…', other: 'Rating # matches…' })}
      </p>
    );
  }
  if (skills.length === 0)
    return <p class="panel quiet">{t`A rating needs a match in which one named player finished ahead of another.`}</p>;

  const people = history.people(charted);
  const series = skills
    .filter(({ player }) => charted.includes(player))
    .map((skill) => ({
      person: people[charted.indexOf(skill.player)] ?? NOBODY,
      values: ratingSeries(skill, [...nights.keys()]),
      dashed: skill.provisional,
    }));
  const note = t`Everyone starts at ${{ points: formatNumber(STARTING_POINTS) }} and gains most by finishing ahead of strong players. A dotted line is provisional: it is based on fewer than ${{ matches: PROVISIONAL_MATCHES }} matches.`;
  return (
    <>
      <LineChart
        title={t`Skill rating`}
        series={series}
        fromZero={false}
        note={chartNote(note, charted, winTotals)}
        {...nightAxis(history, nights)}
      />
      <Paged items={skills} more={t`More players`}>
        {({ player, points, uncertainty, matches, provisional }) => (
          <a key={player} class="list-row" href={history.link('player', player)}>
            <span class="list-row-words">
              <NameTag person={people[charted.indexOf(player)] ?? history.person(player)} size={24} />{' '}
              <span class="small quiet">
                {dotted(
                  provisional && t`Provisional`,
                  matchCount(matches),
                  t`give or take ${{ points: formatNumber(uncertainty) }}`,
                )}
              </span>
            </span>{' '}
            <b class={provisional ? 'display history-figure quiet' : 'display history-figure'}>
              {formatNumber(points)}
            </b>
          </a>
        )}
      </Paged>
    </>
  );
}
