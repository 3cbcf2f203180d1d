import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sum } from '../../../../engine/lists';
import type { StatisticsProps } from '../../../../game-kit/game-screens';
import { BarChart } from '../../../../ui/charts/BarChart';
import { ColumnChart } from '../../../../ui/charts/ColumnChart';
import { GridChart } from '../../../../ui/charts/GridChart';
import { StatTile, StatTiles } from '../../../../ui/charts/StatTile';
import { countOf } from '../../../../ui/old-globals';
import { formatNumber, isolated, matchCount } from '../../../../ui/words';
import { patternName, patternTitle } from '../pattern-words';
import { mostFirst, type PlayerTally, type Tally, tally } from './tally';

const MOST_ROWS = 12;
const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

type SectionProps = Pick<StatisticsProps, 'person'> & { readonly all: Tally; name(player: string): string };

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const all = useMemo(() => tally(matches), [matches]);
  const section = { all, person, name: (player: string) => isolated(person(player).name) };
  if (all.players.length === 0 && sum(all.rolls) === 0) {
    return <p class="quiet">Melds, patterns and rolls appear here after a match of Scrummy played with the app.</p>;
  }
  return (
    <>
      <Records {...section} />
      {all.players.length > 1 && <Dealt {...section} />}
      {all.patterns.size > 0 && <Patterns {...section} />}
      {all.inventions.length > 0 && <Inventions {...section} />}
      {sum(all.rolls) > 0 && <Rolls {...section} />}
    </>
  );
}

function Records({ all: { players, biggest }, name }: SectionProps): JSX.Element {
  const top = (measure: (player: PlayerTally) => number): PlayerTally | undefined =>
    players.filter((player) => measure(player) > 0).sort((a, b) => measure(b) - measure(a))[0];
  const average = (label: string, total: (player: PlayerTally) => number): JSX.Element | undefined => {
    const each = (player: PlayerTally): number => total(player) / player.matches;
    const best = top(each);
    return (
      best && (
        <StatTile label={label} value={name(best.id)} detail={`${countOf(Math.round(each(best)), 'point')} a match`} />
      )
    );
  };
  const loser = top(({ bigLosses }) => bigLosses);
  return (
    <StatTiles>
      {biggest && (
        <StatTile
          label="Biggest meld"
          value={countOf(sum(biggest.cards), 'point')}
          detail={`${name(biggest.by)} laid ${biggest.cards.join(' ')}${biggest.on ? ` on ${name(biggest.on)}` : ''}`}
        />
      )}
      {average('Deals the most', ({ dealt }) => dealt)}
      {average('Takes the most', ({ taken }) => taken)}
      {loser && (
        <StatTile
          label="Biggest Loser"
          value={name(loser.id)}
          detail={`in ${loser.bigLosses} of ${matchCount(loser.matches)}`}
        />
      )}
    </StatTiles>
  );
}

function Dealt({ all, person, name }: SectionProps): JSX.Element {
  const players = all.players.slice(0, MOST_ROWS);
  const most = Math.max(1, ...players.flatMap(({ dealtTo }) => players.map(({ id }) => dealtTo.get(id) ?? 0)));
  return (
    <GridChart
      title="Points dealt and taken"
      people={players.map(({ id }) => person(id))}
      rowHeading="Dealt by"
      note="Each row shows what that player laid in front of the others."
      cell={(row, column) => {
        const [from, to] = [players[row], players[column]];
        const dealt = to && from?.dealtTo.get(to.id);
        if (!from || !to || dealt === undefined) return null;
        const taken = formatNumber(to.dealtTo.get(from.id) ?? 0);
        const detail = `${name(from.id)} dealt ${name(to.id)} ${countOf(dealt, 'point')}, and took ${taken} back.`;
        return { text: SHORT.format(dealt), strength: dealt / most, detail };
      }}
    />
  );
}

function Patterns({ all, person, name }: SectionProps): JSX.Element {
  const rows = mostFirst(all.patterns).map(([pattern, melds]) => {
    const [fan] = mostFirst(new Map(all.players.map(({ id, patterns }) => [id, patterns.get(pattern) ?? 0])));
    return { label: patternTitle(pattern), values: [melds], detail: fan && `${name(fan[0])} laid ${fan[1]} of them.` };
  });
  const favourites = all.players.flatMap(({ id, patterns }) =>
    mostFirst(patterns)
      .slice(0, 1)
      .map(([pattern, melds]) => ({
        label: person(id).name,
        person: person(id),
        values: [melds],
        text: patternName(pattern),
        detail: `${formatNumber(melds)} of ${name(id)}’s ${countOf(sum([...patterns.values()]), 'meld')}.`,
      })),
  );
  return (
    <>
      <BarChart title="Favourite patterns" rowHeading="Pattern" parts={['Melds']} rows={rows.slice(0, MOST_ROWS)} />
      <BarChart
        title="Each player’s favourite"
        rowHeading="Player"
        parts={['Melds']}
        rows={favourites.slice(0, MOST_ROWS)}
      />
    </>
  );
}

function Inventions({ all, name }: SectionProps): JSX.Element {
  return (
    <BarChart
      title="Invented melds"
      rowHeading="Name"
      parts={['Accepted', 'Rejected']}
      stacked
      rows={all.inventions.slice(0, MOST_ROWS).map((each) => ({
        label: each.name,
        values: [each.accepted, each.rejected],
        text: `${each.accepted} of ${each.accepted + each.rejected}`,
        detail: `First tried by ${name(each.inventor)}, with ${each.cards.join(' ')}.`,
      }))}
    />
  );
}

/** The small deck never rolls above 14, so a fair die's level is drawn only where one deck accounts for all rolls. */
function Rolls({ all: { rolls, sides } }: SectionProps): JSX.Element {
  return (
    <ColumnChart
      title="The spread of the d20"
      columnHeading="Roll"
      valueHeading="Times"
      columns={rolls.map((value, at) => ({ label: String(at + 1), value }))}
      mark={sides.size === 1 ? { value: sum(rolls) / rolls.length, label: 'A fair die' } : undefined}
      note={`${countOf(sum(rolls), 'roll')}.${sides.size > 1 ? ' Matches with 90 cards have none above 14.' : ''}`}
    />
  );
}
