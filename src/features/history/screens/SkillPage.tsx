import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PLAYER_COLOURS } from '../../../records/schemas';
import { NameTag } from '../../../ui/Avatar';
import { LineChart } from '../../../ui/charts/LineChart';
import { useLoaded } from '../../../ui/Lazy';
import { NOBODY } from '../../../ui/person';
import { dotted, formatNumber, matchCount } from '../../../ui/words';
import { nightAxis } from '../charts/night-axis';
import type { LedgerProps } from '../ledger';
import { countedNights } from '../statistics/nights';
import { rateNights, SETTLED_AFTER } from '../statistics/ratings';
import { regularsOf } from '../statistics/standings';
import { chartNote } from '../wording';
import { Paged, StatisticsPage } from './Page';

const SLICE_MS = 30;

/** Runs long work in slices, between which the page answers taps. */
async function inSlices<T>(work: Generator<void, T>): Promise<T> {
  for (let until = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await new Promise((resume) => setTimeout(resume));
    until = performance.now() + SLICE_MS;
  }
}

export function SkillPage({ ledger }: LedgerProps): JSX.Element {
  return (
    <StatisticsPage ledger={ledger} title="Skill">
      <Ratings ledger={ledger} />
    </StatisticsPage>
  );
}

function Ratings({ ledger }: LedgerProps): JSX.Element {
  const { contests, standings } = ledger.selection.value;
  const nights = useMemo(() => countedNights(contests), [contests]);
  const charted = regularsOf(standings, PLAYER_COLOURS).map(({ player }) => player);
  const skills = useLoaded(() => inSlices(rateNights(nights, charted)), nights);
  if (!skills) {
    return (
      <p class="panel quiet" role="status">
        Working through {matchCount(contests.length)}…
      </p>
    );
  }
  if (skills.length === 0)
    return <p class="panel quiet">A rating needs a match in which one named player finished ahead of another.</p>;

  const people = ledger.people(charted);
  const series = skills
    .filter(({ player }) => charted.includes(player))
    .map(({ player, line, provisional }) => ({
      person: people[charted.indexOf(player)] ?? NOBODY,
      values: line,
      dashed: provisional,
    }));
  const note = `Everyone starts at 1,000 and gains most by finishing ahead of strong players. A dotted line is provisional: it rests on fewer than ${SETTLED_AFTER} matches.`;
  return (
    <>
      <LineChart
        title="Skill rating"
        series={series}
        fromZero={false}
        note={chartNote(note, charted, standings)}
        {...nightAxis(ledger, nights)}
      />
      <Paged items={skills} more="More players">
        {({ player, points, doubt, matches, provisional }) => (
          <a key={player} class="list-row" href={ledger.link('player', player)}>
            <span class="list-row-words">
              <NameTag person={people[charted.indexOf(player)] ?? ledger.person(player)} size={24} />{' '}
              <span class="small quiet">
                {dotted(provisional && 'Provisional', matchCount(matches), `give or take ${doubt}`)}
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
