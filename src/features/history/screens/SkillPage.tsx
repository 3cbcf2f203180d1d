import { plural, t } from '@lingui/core/macro';
import { extent } from 'd3';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { toggled } from '../../../engine/lists';
import { inSlices } from '../../../platform/in-slices';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { countedNights, type Night } from '../../../records/statistics/nights';
import {
  PROVISIONAL_MATCHES,
  rateNights,
  ratingSeries,
  type Skill,
  STARTING_POINTS,
} from '../../../records/statistics/ratings';
import { PersonName } from '../../../ui/Avatar';
import { LineChart } from '../../../ui/charts/LineChart';
import { evenSteps } from '../../../ui/charts/layout';
import { Sparkline } from '../../../ui/charts/Sparkline';
import { TextField } from '../../../ui/fields';
import { useLoaded } from '../../../ui/Lazy';
import { searchByName } from '../../../ui/name-search';
import { inkOf, type Person } from '../../../ui/person';
import { dotted, formatNumber, matchCount } from '../../../ui/words';
import { nightAxis } from '../charts/night-axis';
import { regularsFirst } from '../regulars';
import type { HistoryProps } from '../shown-history';
import { FEW_ROWS, Paged, StatisticsPage } from './HistoryPage';
import './skill.css';

// Ratings stay close and cross often, so more lines or points than these are a tangle.
const FIRST_LINES = 3;
const MOST_LINES = 4;
const MOST_POINTS = 30;

/** The chart starts with the best of this many regulars. */
const REGULARS = 12;

export function SkillPage({ history }: HistoryProps): JSX.Element {
  return (
    <StatisticsPage history={history} title={t`Skill`}>
      <RatedNights history={history} />
    </StatisticsPage>
  );
}

function RatedNights({ history }: HistoryProps): JSX.Element {
  const { counted } = history.filtered.value;
  const nights = useMemo(() => countedNights(counted), [counted]);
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
  return <Ratings history={history} nights={nights} skills={skills} />;
}

interface RatingsProps extends HistoryProps {
  readonly nights: readonly Night<unknown>[];
  readonly skills: readonly Skill[];
}

/** A chart that compares a few players, and a row with a small line of its own for each of them all. */
function Ratings({ history, nights, skills }: RatingsProps): JSX.Element {
  const [search, setSearch] = useState('');
  const steps = useMemo(() => evenSteps(nights.length, MOST_POINTS), [nights]);
  const rows = useMemo(
    () =>
      skills.map((skill) => ({
        ...skill,
        name: history.person(skill.player).name,
        values: ratingSeries(skill, steps),
      })),
    [skills],
  );
  const [chosen, setChosen] = useState(() => {
    const rated = skills.map(({ player }) => player);
    const regulars = regularsFirst(history).flatMap(({ id }) => (rated.includes(id) ? [id] : []));
    return rated.filter((player) => regulars.slice(0, REGULARS).includes(player)).slice(0, FIRST_LINES);
  });
  const people = history.people(chosen);
  const personOf = (player: string): Person => people[chosen.indexOf(player)] ?? history.person(player);
  const [low = 0, high = 0] = useMemo(
    () =>
      extent(
        rows.flatMap(({ values }) => values),
        (points) => points,
      ),
    [rows],
  );
  const charted = rows.filter(({ player }) => chosen.includes(player));
  const found = searchByName(rows, search);
  const note = dotted(
    charted.length < rows.length &&
      t`The chart shows ${{ shown: charted.length }} of ${{ all: formatNumber(rows.length) }} players. Tick up to ${{ most: MOST_LINES }} to compare them.`,
    steps.length < nights.length &&
      t`It has a point for ${{ shown: steps.length }} of ${{ all: formatNumber(nights.length) }} nights, evenly spread.`,
  );
  return (
    <>
      <LineChart
        title={t`Skill rating`}
        series={charted.map(({ player, values, provisional }) => ({
          person: personOf(player),
          values,
          dashed: provisional,
        }))}
        fromZero={false}
        note={note || undefined}
        {...nightAxis(
          history,
          steps.flatMap((step) => nights[step]?.night ?? []),
        )}
      />
      <div class="stack">
        {rows.length > FEW_ROWS && (
          <TextField label={t`Find by name`} value={search} maxLength={MAX_NAME_LENGTH} onInput={setSearch} />
        )}
        {found.length === 0 && <p class="panel quiet">{t`No rated player has that name.`}</p>}
        <Paged items={found} more={t`More players`}>
          {({ player, points, uncertainty, matches, provisional, values }) => (
            <label key={player} class="list-row skill-row" style={{ '--own-ink': inkOf(personOf(player)) }}>
              <input
                type="checkbox"
                checked={chosen.includes(player)}
                disabled={chosen.length === 1 && chosen.includes(player)}
                onChange={() => setChosen(toggled(chosen, player).slice(-MOST_LINES))}
              />
              <span class="list-row-words">
                <PersonName person={personOf(player)} class="list-row-title" />{' '}
                <span class="small quiet">
                  {dotted(
                    provisional && t`Provisional`,
                    matchCount(matches),
                    t`give or take ${{ points: formatNumber(uncertainty) }}`,
                  )}
                </span>
              </span>{' '}
              <Sparkline values={values} low={low} high={high} level={STARTING_POINTS} />
              <b class={provisional ? 'display history-figure quiet' : 'display history-figure'}>
                {formatNumber(points)}
              </b>
            </label>
          )}
        </Paged>
        <p class="small quiet">
          {t`Everyone starts at ${{ points: formatNumber(STARTING_POINTS) }} and gains most by finishing ahead of strong players. A rating is provisional, and its line dotted, below ${{ matches: PROVISIONAL_MATCHES }} matches.`}
        </p>
      </div>
    </>
  );
}
