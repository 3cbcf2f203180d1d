import { plural, t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../records/schemas';
import { type CountedMatch, participantIn, playedIn } from '../../../records/statistics/counted-match';
import { countedMatches, gameKey, gamesIn } from '../../../records/statistics/filter';
import { nemesisIn, rivalriesOf } from '../../../records/statistics/rivals';
import { streaksOf } from '../../../records/statistics/streaks';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { IconButton } from '../../../ui/Button';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { winCount } from '../../../ui/results/wording';
import { dotted, formatNumber, matchCount, percent, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { nemesisTile, rateRow } from '../wording';
import { HistoryPage, Paged } from './HistoryPage';
import { MergeDialog, PlayerDialog } from './player-dialogs';
import { MatchRow } from './rows';

const MOST_ROWS = 12;

type PlayerProps = HistoryProps & { readonly player: Player };

/** All of a player's matches. Of the filter, only the switch for bots applies. */
export function PlayerPage({ history, player }: PlayerProps): JSX.Element {
  const [dialog, setDialog] = useState<'edit' | 'merge' | null>(null);
  const close = (): void => setDialog(null);
  const matches = history.results.filter((result) => playedIn(result, player.id));
  const counted = countedMatches(matches, { players: [], withBots: history.filter.value.withBots });
  return (
    <HistoryPage
      history={history}
      title={history.name(player.id)}
      subtitle={dotted(matchCount(matches.length), player.archived && t`archived`)}
      back={history.link('players')}
      tools={!history.sample && <IconButton Icon={Pencil} label={t`Edit player`} onClick={() => setDialog('edit')} />}
    >
      <div class="history-columns">
        <PlayerStatistics
          history={history}
          player={player}
          counted={counted.filter((match) => participantIn(match, player.id))}
        />
        <section class="stack">
          <h2 class="history-heading">{t`Matches`}</h2>
          {matches.length === 0 && <p class="panel quiet">{t`Their finished matches will appear here.`}</p>}
          <Paged items={matches.toReversed()} more={t`Earlier matches`}>
            {(result) => <MatchRow key={result.id} history={history} result={result} dated />}
          </Paged>
        </section>
      </div>
      {dialog === 'edit' && (
        <PlayerDialog history={history} player={player} onMerge={() => setDialog('merge')} onClose={close} />
      )}
      {dialog === 'merge' && <MergeDialog history={history} player={player} onClose={close} />}
    </HistoryPage>
  );
}

function PlayerStatistics({
  history,
  player: { id },
  counted,
}: PlayerProps & { readonly counted: readonly CountedMatch[] }): JSX.Element | null {
  const isOwn = ({ player }: { readonly player: string }): boolean => player === id;
  const total = winTotalsOf(counted).find(isOwn);
  const streaks = streaksOf(counted).find(isOwn);
  if (!total || !streaks) return null;
  const { wins, played, winsByLuck } = total;
  const rivalries = rivalriesOf(counted, id);
  const nemesis = nemesisIn(rivalries);
  const person = history.person(id);
  const byGame = gamesIn(counted.map(({ result }) => result))
    .slice(0, MOST_ROWS)
    .flatMap(({ key, title }) => {
      const own = winTotalsOf(counted.filter(({ result }) => gameKey(result.title) === key)).find(isOwn);
      return own ? [{ label: titleText(title), person, ...rateRow(own) }] : [];
    });

  return (
    <>
      <StatTiles>
        <StatTile
          label={t`Wins`}
          value={formatNumber(wins)}
          detail={plural({ matches: played }, { one: 'in # match', other: 'in # matches' })}
        />
        <StatTile
          label={t`Win rate`}
          value={percent(wins / played)}
          detail={t`luck alone would give ${{ rate: percent(winsByLuck / played) }}`}
        />
        <StatTile
          label={t`Longest streak`}
          value={winCount(streaks.longest)}
          detail={plural(
            { wins: streaks.current },
            { 0: 'no streak now', one: '# in a row now', other: '# in a row now' },
          )}
        />
        <StatTile
          label={t`Nemesis`}
          {...nemesisTile(nemesis, history.name)}
          href={nemesis && history.link('player', nemesis.rival)}
        />
      </StatTiles>
      <BarChart
        title={t`Win rate by game`}
        rowHeading={t`Game`}
        parts={[t`Won`]}
        markName={t`By luck alone`}
        format={percent}
        rows={byGame}
      />
      {rivalries.length > 0 && (
        <BarChart
          title={t`Against each rival`}
          rowHeading={t`Rival`}
          parts={[t`Ahead`, t`Behind`]}
          stacked
          rows={rivalries
            .slice(0, MOST_ROWS)
            .map(({ rival, ahead, behind }) => ({ label: history.name(rival), person, values: [ahead, behind] }))}
        />
      )}
    </>
  );
}
