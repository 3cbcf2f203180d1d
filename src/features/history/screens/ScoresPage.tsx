import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { matchesByGame } from '../../../records/statistics/filter';
import { ListRow } from '../../../ui/ListRow';
import { titleText } from '../../../ui/words';
import { ScoreCharts } from '../charts/ScoreCharts';
import type { HistoryProps } from '../shown-history';
import { gamesLeftOut } from '../wording';
import { Section, StatisticsPage } from './HistoryPage';

const MOST_GAMES = 4;

/** Scores of different games cannot be compared, so each has charts of its own. */
export function ScoresPage({ history }: HistoryProps): JSX.Element {
  const games = matchesByGame(
    history.filtered.value.counted.filter(
      ({ result, participants }) => result.status === 'played' && participants.some(({ score }) => score !== null),
    ),
  );
  const shown = games.slice(0, MOST_GAMES);
  const leftOut = gamesLeftOut(shown, games);
  return (
    <StatisticsPage history={history} title={t`Scores`}>
      {shown.map(([game, counted]) => (
        <Section key={game.key} title={titleText(game.title)}>
          <ScoreCharts history={history} game={game} counted={counted} />
        </Section>
      ))}
      {games.length === 0 && <p class="panel quiet">{t`None of these matches was played to the end with scores.`}</p>}
      {leftOut && <ListRow title={t`Scores of other games`} note={leftOut} href={history.link('games')} />}
    </StatisticsPage>
  );
}
