import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../records/schemas';
import { IconButton } from '../../../ui/Button';
import { BarChart } from '../../../ui/charts/BarChart';
import { StatTile, StatTiles } from '../../../ui/charts/StatTile';
import { countOf } from '../../../ui/old-globals';
import { dotted, formatNumber, matchCount, percent } from '../../../ui/words';
import type { LedgerProps } from '../ledger';
import { type Contest, entrantIn, satIn } from '../statistics/contest';
import { contestsOf, gameKey, gamesIn } from '../statistics/filter';
import { nemesisIn, rivalriesOf } from '../statistics/rivals';
import { standingsOf } from '../statistics/standings';
import { streaksOf } from '../statistics/streaks';
import { leadOf, rateRow } from '../wording';
import { Page, Paged } from './Page';
import { MergeDialog, PlayerDialog } from './player-dialogs';
import { MatchRow } from './rows';

const MOST_ROWS = 12;

type PlayerProps = LedgerProps & { readonly player: Player };

/** A player's whole career: of the filter, only the switch for bots applies. */
export function PlayerPage({ ledger, player }: PlayerProps): JSX.Element {
  const [dialog, setDialog] = useState<'edit' | 'merge' | null>(null);
  const close = (): void => setDialog(null);
  const matches = ledger.results.filter((result) => satIn(result, player.id));
  const contests = contestsOf(matches, { players: [], withBots: ledger.filter.value.withBots });
  return (
    <Page
      ledger={ledger}
      title={ledger.name(player.id)}
      subtitle={dotted(matchCount(matches.length), player.archived && 'archived')}
      back={ledger.link('players')}
      tools={!ledger.sample && <IconButton Icon={Pencil} label="Edit player" onClick={() => setDialog('edit')} />}
    >
      <div class="history-columns">
        <Career
          ledger={ledger}
          player={player}
          contests={contests.filter((contest) => entrantIn(contest, player.id))}
        />
        <section class="stack">
          <h2 class="history-heading">Matches</h2>
          {matches.length === 0 && <p class="panel quiet">Their finished matches will appear here.</p>}
          <Paged items={matches.toReversed()} more="Earlier matches">
            {(result) => <MatchRow key={result.id} ledger={ledger} result={result} dated />}
          </Paged>
        </section>
      </div>
      {dialog === 'edit' && (
        <PlayerDialog ledger={ledger} player={player} onMerge={() => setDialog('merge')} onClose={close} />
      )}
      {dialog === 'merge' && <MergeDialog ledger={ledger} player={player} onClose={close} />}
    </Page>
  );
}

function Career({
  ledger,
  player: { id },
  contests,
}: PlayerProps & { readonly contests: readonly Contest[] }): JSX.Element | null {
  const isOwn = ({ player }: { readonly player: string }): boolean => player === id;
  const standing = standingsOf(contests).find(isOwn);
  const streaks = streaksOf(contests).find(isOwn);
  if (!standing || !streaks) return null;
  const { wins, played, chance } = standing;
  const rivalries = rivalriesOf(contests, id);
  const nemesis = nemesisIn(rivalries);
  const person = ledger.person(id);
  const byGame = gamesIn(contests.map(({ result }) => result))
    .slice(0, MOST_ROWS)
    .flatMap(({ key, title }) => {
      const own = standingsOf(contests.filter(({ result }) => gameKey(result.title) === key)).find(isOwn);
      return own ? [{ label: title, person, ...rateRow(own) }] : [];
    });

  return (
    <>
      <StatTiles>
        <StatTile label="Wins" value={formatNumber(wins)} detail={`in ${matchCount(played)}`} />
        <StatTile label="Win rate" value={percent(wins / played)} detail={`chance gives ${percent(chance / played)}`} />
        <StatTile
          label="Longest streak"
          value={countOf(streaks.longest, 'win')}
          detail={`${formatNumber(streaks.current)} now`}
        />
        <StatTile
          label="Nemesis"
          value={nemesis ? ledger.name(nemesis.rival) : 'Nobody'}
          detail={nemesis ? leadOf(nemesis) : 'trails no one'}
          href={nemesis && ledger.link('player', nemesis.rival)}
        />
      </StatTiles>
      <BarChart
        title="Win rate by game"
        rowHeading="Game"
        parts={['Won']}
        markName="Chance"
        format={percent}
        rows={byGame}
      />
      {rivalries.length > 0 && (
        <BarChart
          title="Against each rival"
          rowHeading="Rival"
          parts={['Ahead', 'Behind']}
          stacked
          rows={rivalries
            .slice(0, MOST_ROWS)
            .map(({ rival, ahead, behind }) => ({ label: ledger.name(rival), person, values: [ahead, behind] }))}
        />
      )}
    </>
  );
}
