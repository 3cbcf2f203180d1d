import { t } from '@lingui/core/macro';
import { List } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { peopleIn } from '../../ui/people';
import { nightName } from '../../ui/results/dates';
import { ForfeitRow } from '../../ui/results/ForfeitRow';
import { matchOutcome } from '../../ui/results/wording';
import { Screen } from '../../ui/Screen';
import { useServices, useStore } from '../../ui/services';
import { dotted, matchCount, titleText } from '../../ui/words';
import { AwardList } from './AwardList';
import { NextGameDialog } from './NextGameDialog';
import { NightStandings } from './NightStandings';
import { OnWhichPhones } from './OnWhichPhones';
import type { Tonight } from './use-tonight';
import { leadText, outcomeText } from './wording';

export function NightScreen({ tonight }: { readonly tonight: Tonight }): JSX.Element {
  const { nights, groups } = useStore();
  const { rooms, go } = useServices();
  const [choosing, setChoosing] = useState(false);
  const { night, results, ended } = tonight;
  const played = results.length > 0;
  return (
    <Screen
      title={t`Tonight`}
      subtitle={dotted(nights.find(night)?.name || groups.current.value.name, played && matchCount(results.length))}
      back="#/"
      tools={played && <IconButton Icon={List} label={t`Tonight in History`} href={href('history', 'night', night)} />}
      actions={
        <>
          {played && (
            <div class="row night-actions">
              <Button href={href('groups', 'send', night)}>{t`Send to the group`}</Button>
              <Button href="#/tonight/end">{ended ? t`See the awards` : t`End the night`}</Button>
            </div>
          )}
          <Button kind="primary" onClick={() => (rooms.hosting.value ? go('#/room/games') : setChoosing(true))}>
            {played ? t`Next game` : t`Choose a game`}
          </Button>
        </>
      }
    >
      {played ? <SoFar tonight={tonight} /> : <NothingYet tonight={tonight} />}
      {choosing && <NextGameDialog tonight={tonight} onClose={() => setChoosing(false)} />}
    </Screen>
  );
}

function SoFar({ tonight }: { readonly tonight: Tonight }): JSX.Element {
  const { players } = useStore();
  const { night, results, winTotals, forfeits, ended } = tonight;
  const headline = ended ? outcomeText(tonight) : leadText(tonight);
  return (
    <>
      {headline && <h2 class="night-headline">{headline}</h2>}
      {winTotals.length > 0 && <NightStandings tonight={tonight} />}
      <AwardList tonight={tonight} />
      <OnWhichPhones results={results} />
      {forfeits.map((result) => (
        <ForfeitRow
          key={result.id}
          result={result}
          people={peopleIn(result.seats, players.find)}
          dated={result.night !== night}
        />
      ))}
      <section class="stack" aria-label={t`Matches`}>
        {results.toReversed().map((result) => (
          <ListRow
            key={result.id}
            title={titleText(result.title)}
            note={matchOutcome(result, peopleIn(result.seats, players.find))}
            href={href('history', 'match', result.id)}
          />
        ))}
      </section>
    </>
  );
}

function NothingYet({ tonight: { history, night } }: { readonly tonight: Tonight }): JSX.Element {
  const last = history.findLast((result) => result.night < night)?.night;
  return (
    <>
      <h2 class="night-headline">{t`No match finished yet`}</h2>
      <p class="quiet">{t`After the first one, this page shows who leads, the awards, and who owes a forfeit.`}</p>
      {last && (
        <ListRow
          title={nightName(last, night)}
          note={t`The last time you played`}
          href={href('history', 'night', last)}
        />
      )}
    </>
  );
}
