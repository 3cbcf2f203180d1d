import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { StatisticsProps } from '../../../../game-kit/game-screens';
import { BarChart, type BarRow } from '../../../../ui/charts/BarChart';
import { type GridCell, GridChart } from '../../../../ui/charts/GridChart';
import { StatTile, StatTiles } from '../../../../ui/charts/StatTile';
import { countOf } from '../../../../ui/old-globals';
import { isolated, percent } from '../../../../ui/words';
import { bestBy, type PlayerRecord, type Rate, recordsOf, type Trials, winRate } from './records';

/** As many as sit at one table. The filter reaches the others. */
const MOST_PLAYERS = 12;

const share = ({ hits, tries }: Rate): number => hits / tries;
const outOf = ({ hits, tries }: Rate, one: string, many?: string): string => `${hits} of ${countOf(tries, one, many)}`;
const trialsText = ({ won, tied, lost }: Trials): string => `won ${won}, tied ${tied}, lost ${lost}`;

interface RecordsProps extends Pick<StatisticsProps, 'person'> {
  readonly records: readonly PlayerRecord[];
}

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const records = useMemo(() => recordsOf(matches), [matches]);
  if (records.length === 0) {
    return <p class="quiet">Play Scruples with named players to see who reads whom best, and who gets away with it.</p>;
  }
  return (
    <>
      <Titles records={records} person={person} />
      <Charts records={records.slice(0, MOST_PLAYERS)} person={person} />
    </>
  );
}

function Titles({ records, person }: RecordsProps): JSX.Element {
  const tile = (
    label: string,
    rateOf: (record: PlayerRecord) => Rate,
    detail: (rate: Rate) => string,
  ): JSX.Element | null => {
    const best = bestBy(records, rateOf);
    return best && <StatTile label={label} value={person(best.player).name} detail={detail(rateOf(best))} />;
  };
  const pairs = records.flatMap(({ player, reading }) =>
    [...reading].map(([other, rate]) => ({ player, other, rate })),
  );
  const pair = bestBy(pairs, ({ rate }) => rate);
  return (
    <StatTiles>
      {tile(
        'Mind reader',
        ({ asking }) => asking,
        (rate) => `predicted ${outOf(rate, 'answer')}`,
      )}
      {tile(
        'Open book',
        ({ answering }) => answering,
        (rate) => `foreseen in ${outOf(rate, 'answer')}`,
      )}
      {tile(
        'Best liar',
        ({ defending }) => winRate(defending),
        (rate) => `won ${outOf(rate, 'trial')}`,
      )}
      {tile(
        'Sharpest accuser',
        ({ accusing }) => winRate(accusing),
        (rate) => `won ${outOf(rate, 'challenge')}`,
      )}
      {pair && (
        <StatTile
          label={`Knows ${isolated(person(pair.other).name)} best`}
          value={person(pair.player).name}
          detail={`predicted ${outOf(pair.rate, 'answer')}`}
        />
      )}
      {tile(
        'No comment',
        ({ fifths }) => fifths,
        (rate) => `pleaded in ${outOf(rate, 'match', 'matches')}`,
      )}
    </StatTiles>
  );
}

function Charts({ records, person }: RecordsProps): JSX.Element {
  const who = ({ player }: PlayerRecord): Pick<BarRow, 'label' | 'person'> => ({
    label: person(player).name,
    person: person(player),
  });
  const rateRows = (rateOf: (record: PlayerRecord) => Rate, one: string, many?: string): BarRow[] =>
    records
      .filter((record) => rateOf(record).tries > 0)
      .sort((first, second) => share(rateOf(second)) - share(rateOf(first)))
      .map((record) => ({ ...who(record), values: [share(rateOf(record))], detail: outOf(rateOf(record), one, many) }));
  const cell = (row: number, column: number): GridCell | null => {
    const [asker, answerer] = [records[row], records[column]];
    const rate = answerer && asker?.reading.get(answerer.player);
    if (!asker || !answerer || !rate) return null;
    const [from, to] = [asker, answerer].map(({ player }) => isolated(person(player).name));
    return {
      text: percent(share(rate)),
      strength: share(rate),
      detail: `${from} predicted ${outOf(rate, 'answer')} by ${to}`,
    };
  };
  const predictions = rateRows(({ asking }) => asking, 'question').map((row) => ({ ...row, mark: 1 / 3 }));
  const trials = records
    .map((record) => {
      const { accusing, defending } = record;
      const values = (['won', 'tied', 'lost'] as const).map((result) => accusing[result] + defending[result]);
      return { ...who(record), values, detail: `accusing ${trialsText(accusing)}; defending ${trialsText(defending)}` };
    })
    .filter(({ values }) => values.some((count) => count > 0))
    .sort((first, second) => (second.values[0] ?? 0) - (first.values[0] ?? 0));
  return (
    <>
      {records.some(({ reading }) => reading.size > 0) && (
        <GridChart
          title="Who predicts whom"
          rowHeading="Asker"
          people={records.map(({ player }) => person(player))}
          cell={cell}
          note="How often the asker in each row got the answer that they wanted."
        />
      )}
      {predictions.length > 0 && (
        <BarChart
          title="Answers predicted"
          rowHeading="Asker"
          parts={['Matched']}
          rows={predictions}
          markName="Blind guess"
          max={1}
          format={percent}
        />
      )}
      {trials.length > 0 && (
        <BarChart
          title="Challenges"
          rowHeading="Player"
          parts={['Won', 'Tied', 'Lost']}
          rows={trials}
          stacked
          note="As challenger and as defendant. Touch a row to tell them apart."
        />
      )}
      <BarChart
        title="Fifths pleaded"
        rowHeading="Player"
        parts={['Matches with a plea']}
        rows={rateRows(({ fifths }) => fifths, 'match', 'matches')}
        max={1}
        format={percent}
        note="The share of their matches in which each player refused to answer."
      />
    </>
  );
}
