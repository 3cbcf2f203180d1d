import { plural, t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player, ResultRecord } from '../../../records/schemas';
import { type CountedMatch, participantIn, playedIn } from '../../../records/statistics/counted-match';
import {
  countedMatches,
  matchesAgainstTheGame,
  matchesByGame,
  matchesWithPartners,
} from '../../../records/statistics/filter';
import { bestPartnerIn, partnershipsOf } from '../../../records/statistics/partners';
import { nemesisIn, rivalriesOf } from '../../../records/statistics/rivals';
import { streaksOf } from '../../../records/statistics/streaks';
import { winTotalsOf } from '../../../records/statistics/win-totals';
import { IconButton } from '../../../ui/Button';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { winCount } from '../../../ui/results/wording';
import { dotted, formatNumber, matchCount, percent, titleText } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { gamesLeftOut, nemesisTile, partnerTile, rateRow, winsOutOf, wonAndLostRow } from '../wording';
import { HistoryPage } from './HistoryPage';
import { MatchList } from './MatchList';
import { MergeDialog } from './MergeDialog';
import { PlayerDialog } from './PlayerDialog';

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
        <Partners history={history} player={player} matches={matches} />
        <MatchList history={history} results={matches} />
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
  const games = matchesByGame(counted);
  const byGame = games.slice(0, MOST_ROWS).flatMap(([{ title }, ofGame]) => {
    const own = winTotalsOf(ofGame).find(isOwn);
    return own ? [{ label: titleText(title), person, ...rateRow(own) }] : [];
  });
  const rivals = rivalries.slice(0, MOST_ROWS);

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
        note={gamesLeftOut(byGame, games)}
      />
      {rivalries.length > 0 && (
        <BarChart
          title={t`Against each rival`}
          rowHeading={t`Rival`}
          parts={[t`Ahead`, t`Behind`]}
          stacked
          rows={rivals.map(({ rival, ahead, behind }) => ({
            label: history.name(rival),
            person,
            values: [ahead, behind],
          }))}
          note={mostMetNote(rivals.length, rivalries.length)}
        />
      )}
    </>
  );
}

function mostMetNote(shown: number, all: number): string | undefined {
  if (shown === all) return undefined;
  return t`Only the ${shown} of ${{ all: formatNumber(all) }} players whom they met most are shown.`;
}

/** How a player did with others on their side, and against the game. */
function Partners({
  history,
  player: { id },
  matches,
}: PlayerProps & { readonly matches: readonly ResultRecord[] }): JSX.Element {
  const partnerships = partnershipsOf(matchesWithPartners(matches, history.filter.value.withBots), id);
  const best = bestPartnerIn(partnerships);
  const shown = partnerships.slice(0, MOST_ROWS);
  const [together] = winTotalsOf(matchesAgainstTheGame(matches, 'together', [id]));
  const [solo] = winTotalsOf(matchesAgainstTheGame(matches, 'solo', [id]));
  const person = history.person(id);
  return (
    <>
      <StatTiles>
        {best && (
          <StatTile
            label={t`Best partner`}
            {...partnerTile(best, history.name)}
            href={history.link('player', best.partner)}
          />
        )}
        {together && <StatTile label={t`Won together`} value={winsOutOf(together)} detail={t`against the game`} />}
        {solo && <StatTile label={t`Won solo`} value={winsOutOf(solo)} detail={t`against the game`} />}
      </StatTiles>
      {shown.length > 1 && (
        <BarChart
          title={t`With each partner`}
          rowHeading={t`Partner`}
          parts={[t`Won`, t`Lost`]}
          stacked
          rows={shown.map((own) => ({ ...wonAndLostRow(own), label: history.name(own.partner), person }))}
          note={mostMetNote(shown.length, partnerships.length)}
        />
      )}
    </>
  );
}
