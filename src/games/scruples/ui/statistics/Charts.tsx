import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { BarChart, type BarRow } from '../../../../ui/charts/BarChart';
import { type GridCell, GridChart } from '../../../../ui/charts/GridChart';
import { dotted, formatNumber, isolated, percent } from '../../../../ui/words';
import type { PlayerTotals, Rate } from './player-totals';
import type { TotalsProps } from './Titles';

/** There are three replies. */
const CHANCE_OF_A_GUESS = 1 / 3;

const share = ({ hits, tries }: Rate): number => hits / tries;

function questionsText(rate: Rate): string {
  const hits = formatNumber(rate.hits);
  return plural({ tries: rate.tries }, { one: `${hits} of # question`, other: `${hits} of # questions` });
}

function matchesText(rate: Rate): string {
  const hits = formatNumber(rate.hits);
  return plural({ tries: rate.tries }, { one: `${hits} of # match`, other: `${hits} of # matches` });
}

function pairText(asker: string, player: string, rate: Rate): string {
  const hits = formatNumber(rate.hits);
  return plural(
    { tries: rate.tries },
    {
      one: `${asker} guessed ${hits} of # answer by ${player}`,
      other: `${asker} guessed ${hits} of # answers by ${player}`,
    },
  );
}

function challengesText({ accusing, defending }: PlayerTotals): string {
  return dotted(
    t`as challenger won ${{ won: formatNumber(accusing.won) }}, tied ${{ tied: formatNumber(accusing.tied) }}, lost ${{ lost: formatNumber(accusing.lost) }}`,
    t`as defendant won ${{ won: formatNumber(defending.won) }}, tied ${{ tied: formatNumber(defending.tied) }}, lost ${{ lost: formatNumber(defending.lost) }}`,
  );
}

export function Charts({ players, person }: TotalsProps): JSX.Element {
  const who = ({ player }: PlayerTotals): Pick<BarRow, 'label' | 'person'> => ({
    label: person(player).name,
    person: person(player),
  });
  const rateRows = (rateOf: (totals: PlayerTotals) => Rate, wording: (rate: Rate) => string): BarRow[] =>
    players
      .filter((totals) => rateOf(totals).tries > 0)
      .sort((first, second) => share(rateOf(second)) - share(rateOf(first)))
      .map((totals) => ({ ...who(totals), values: [share(rateOf(totals))], detail: wording(rateOf(totals)) }));
  const cell = (row: number, column: number): GridCell | null => {
    const [asker, answerer] = [players[row], players[column]];
    const rate = answerer && asker?.askingEach.get(answerer.player);
    if (!asker || !answerer || !rate) return null;
    const nameOf = ({ player }: PlayerTotals): string => isolated(person(player).name);
    return {
      text: percent(share(rate)),
      strength: share(rate),
      detail: pairText(nameOf(asker), nameOf(answerer), rate),
    };
  };
  const guesses = rateRows(({ asking }) => asking, questionsText).map((row) => ({ ...row, mark: CHANCE_OF_A_GUESS }));
  const pleas = rateRows(({ fifths }) => fifths, matchesText);
  const challenges = players
    .map((totals) => {
      const { accusing, defending } = totals;
      const values = (['won', 'tied', 'lost'] as const).map((result) => accusing[result] + defending[result]);
      return { ...who(totals), values, detail: challengesText(totals) };
    })
    .filter(({ values }) => values.some((count) => count > 0))
    .sort((first, second) => (second.values[0] ?? 0) - (first.values[0] ?? 0));
  return (
    <>
      {players.some(({ askingEach }) => askingEach.size > 0) && (
        <GridChart
          title={t`Who predicts whom`}
          rowHeading={t`Asker`}
          people={players.map(({ player }) => person(player))}
          cell={cell}
          note={t`How often the asker in each row got the answer that they wanted.`}
        />
      )}
      {guesses.length > 0 && (
        <BarChart
          title={t`Answers guessed`}
          rowHeading={t`Asker`}
          parts={[t`Guessed right`]}
          rows={guesses}
          markName={t`Blind guess`}
          max={1}
          format={percent}
        />
      )}
      {challenges.length > 0 && (
        <BarChart
          title={t`Challenges`}
          rowHeading={t`Player`}
          parts={[
            t({ message: 'Won', context: 'challenges' }),
            t({ message: 'Tied', context: 'challenges' }),
            t({ message: 'Lost', context: 'challenges' }),
          ]}
          rows={challenges}
          stacked
          note={t`As challenger and as defendant. Touch a row to tell them apart.`}
        />
      )}
      {pleas.length > 0 && (
        <BarChart
          title={t`Pleading the Fifth`}
          rowHeading={t`Player`}
          parts={[t`Matches with a plea`]}
          rows={pleas}
          max={1}
          format={percent}
          note={t`The share of their matches in which each player refused to answer.`}
        />
      )}
    </>
  );
}
