import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sum } from '../../../../engine/lists';
import { MOST_CHARTED, type StatisticsProps } from '../../../../game-kit/game-screens';
import { BarChart } from '../../../../ui/charts/BarChart';
import { ColumnChart } from '../../../../ui/charts/ColumnChart';
import { GridChart } from '../../../../ui/charts/GridChart';
import { StatTile, StatTiles } from '../../../../ui/charts/StatTile';
import { perLanguage } from '../../../../ui/language';
import { formatNumber, isolated } from '../../../../ui/words';
import { patternWords } from '../pattern-words';
import { pointsText } from '../wording';
import { addUpMatches, mostFirst, type PlayerTotals, type Totals } from './totals';

const MOST_ROWS = 12;
const compactNumbers = perLanguage((locale) => new Intl.NumberFormat(locale, { notation: 'compact' }));

type SectionProps = Pick<StatisticsProps, 'person'> & { readonly all: Totals; name(player: string): string };

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const all = useMemo(() => addUpMatches(matches), [matches]);
  const section = { all, person, name: (player: string) => isolated(person(player).name) };
  if (all.players.length === 0 && sum(all.rolls) === 0) {
    return (
      <p class="quiet">{t`Melds, patterns and rolls appear here after a match of Scrummy played with the app.`}</p>
    );
  }
  return (
    <>
      <Highlights {...section} />
      {all.scoresOnly > 0 && <p class="small quiet">{unknownMeldsText(all.scoresOnly)}</p>}
      {followedPlayers(all).length > 1 && <PointsGiven {...section} />}
      {all.patterns.size > 0 && <Patterns {...section} />}
      {all.inventions.length > 0 && <Inventions {...section} />}
      {sum(all.rolls) > 0 && <Rolls {...section} />}
    </>
  );
}

function followedPlayers({ players }: Totals): PlayerTotals[] {
  return players.filter(({ followedMatches }) => followedMatches > 0);
}

function unknownMeldsText(matches: number): string {
  return plural(matches, {
    one: `# match was played with die and scores only, at least in part. Melds from that part are not known, and the match is left out of points given and taken.`,
    other: `# matches were played with die and scores only, at least in part. Melds from those parts are not known, and the matches are left out of points given and taken.`,
  });
}

function topOnly(rows: readonly unknown[]): string | undefined {
  if (rows.length <= MOST_ROWS) return undefined;
  return t`Only the top ${{ shown: MOST_ROWS }} of ${{ all: formatNumber(rows.length) }} are shown.`;
}

function laidText(player: string, cards: string, receiver: string | null): string {
  return receiver ? t`${player} laid ${cards} on ${receiver}` : t`${player} laid ${cards}`;
}

function Highlights({ all: { players, biggest }, name }: SectionProps): JSX.Element {
  const top = (measure: (player: PlayerTotals) => number): PlayerTotals | undefined =>
    players.filter((player) => measure(player) > 0).sort((a, b) => measure(b) - measure(a))[0];
  const average = (label: string, total: (player: PlayerTotals) => number): JSX.Element | undefined => {
    const each = (player: PlayerTotals): number => total(player) / Math.max(1, player.followedMatches);
    const best = top(each);
    return (
      best && (
        <StatTile
          label={label}
          value={name(best.id)}
          detail={plural({ points: Math.round(each(best)) }, { one: `# point a match`, other: `# points a match` })}
        />
      )
    );
  };
  const loser = top(({ bigLosses }) => bigLosses);
  return (
    <StatTiles>
      {biggest && (
        <StatTile
          label={t`Biggest meld`}
          value={pointsText(sum(biggest.cards))}
          detail={laidText(name(biggest.by), biggest.cards.join(' '), biggest.on && name(biggest.on))}
        />
      )}
      {average(t`Gives the most points`, ({ dealt }) => dealt)}
      {average(t`Takes the most points`, ({ taken }) => taken)}
      {loser && (
        <StatTile
          label={t`Most often Big Loser`}
          value={name(loser.id)}
          detail={plural(
            { matches: loser.matches },
            {
              one: `in ${{ losses: formatNumber(loser.bigLosses) }} of # match`,
              other: `in ${{ losses: formatNumber(loser.bigLosses) }} of # matches`,
            },
          )}
        />
      )}
    </StatTiles>
  );
}

function PointsGiven({ all, person, name }: SectionProps): JSX.Element {
  const players = followedPlayers(all).slice(0, MOST_CHARTED);
  const most = Math.max(1, ...players.flatMap(({ dealtTo }) => players.map(({ id }) => dealtTo.get(id) ?? 0)));
  return (
    <GridChart
      title={t`Points given and taken`}
      people={players.map(({ id }) => person(id))}
      rowHeading={t`Given by`}
      note={t`Each row shows what that player laid in front of the others.`}
      cell={(row, column) => {
        const [from, to] = [players[row], players[column]];
        const dealt = to && from?.dealtTo.get(to.id);
        if (!from || !to || dealt === undefined) return null;
        const taken = formatNumber(to.dealtTo.get(from.id) ?? 0);
        const [giver, receiver] = [name(from.id), name(to.id)];
        const detail = plural(
          { points: dealt },
          {
            one: `${giver} gave ${receiver} # point, and got ${taken} from them.`,
            other: `${giver} gave ${receiver} # points, and got ${taken} from them.`,
          },
        );
        return { text: compactNumbers().format(dealt), strength: dealt / most, detail };
      }}
    />
  );
}

function shareOfMelds(player: string, count: string, melds: number): string {
  return plural(melds, { one: `${count} of ${player}’s # meld.`, other: `${count} of ${player}’s # melds.` });
}

function Patterns({ all, person, name }: SectionProps): JSX.Element {
  const rows = mostFirst(all.patterns).map(([pattern, melds]) => {
    const [most] = mostFirst(new Map(all.players.map(({ id, patterns }) => [id, patterns.get(pattern) ?? 0])));
    return {
      label: patternWords(pattern).title,
      values: [melds],
      detail: most && t`${{ player: name(most[0]) }} laid ${{ melds: formatNumber(most[1]) }} of them.`,
    };
  });
  const favourites = all.players.slice(0, MOST_CHARTED).flatMap(({ id, patterns }) =>
    mostFirst(patterns)
      .slice(0, 1)
      .map(([pattern, melds]) => ({
        label: person(id).name,
        person: person(id),
        values: [melds],
        text: patternWords(pattern).name,
        detail: shareOfMelds(name(id), formatNumber(melds), sum([...patterns.values()])),
      })),
  );
  return (
    <>
      <BarChart
        title={t`Favourite patterns`}
        rowHeading={t`Pattern`}
        parts={[t`Melds`]}
        rows={rows.slice(0, MOST_ROWS)}
        note={topOnly(rows)}
      />
      <BarChart title={t`Each player’s favourite`} rowHeading={t`Player`} parts={[t`Melds`]} rows={favourites} />
    </>
  );
}

function Inventions({ all, name }: SectionProps): JSX.Element {
  return (
    <BarChart
      title={t`Invented melds`}
      rowHeading={t`Name`}
      parts={[t`Accepted`, t`Rejected`]}
      stacked
      note={topOnly(all.inventions)}
      rows={all.inventions.slice(0, MOST_ROWS).map((each) => ({
        label: each.name,
        values: [each.accepted, each.rejected],
        text: t`${{ accepted: each.accepted }} of ${{ tries: each.accepted + each.rejected }}`,
        detail: t`First tried by ${{ player: name(each.inventor) }}, with ${{ cards: each.cards.join(' ') }}.`,
      }))}
    />
  );
}

/** The small deck never rolls above 14, so the line for a fair die is drawn only if all matches had one deck. */
function Rolls({ all: { rolls, sides } }: SectionProps): JSX.Element {
  return (
    <ColumnChart
      title={t`How often each number was rolled`}
      columnHeading={t`Roll`}
      valueHeading={t`Times`}
      columns={rolls.map((value, at) => ({ label: String(at + 1), value }))}
      mark={sides.size === 1 ? { value: sum(rolls) / rolls.length, label: t`A fair die` } : undefined}
      note={
        sides.size > 1
          ? plural(
              { rolls: sum(rolls) },
              {
                one: `# roll. Matches with 90 cards have none above 14.`,
                other: `# rolls. Matches with 90 cards have none above 14.`,
              },
            )
          : plural({ rolls: sum(rolls) }, { one: `# roll.`, other: `# rolls.` })
      }
    />
  );
}
