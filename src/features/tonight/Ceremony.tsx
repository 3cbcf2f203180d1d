import { t } from '@lingui/core/macro';
import { Crown, Medal, Share2, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Award } from '../../game-kit/awards';
import { leadersOf } from '../../records/statistics/win-totals';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { Confetti } from '../../ui/Confetti';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { fullDate } from '../../ui/results/dates';
import type { PictureContent } from '../../ui/results/draw-picture';
import { PictureDialog } from '../../ui/results/PictureDialog';
import { nightPlaceRows } from '../../ui/results/place-rows';
import { Screen } from '../../ui/Screen';
import { useServices, useStore } from '../../ui/services';
import { dotted, listOf, matchCount } from '../../ui/words';
import { NightStandings } from './NightStandings';
import type { Tonight } from './use-tonight';
import { outcomeText } from './wording';
import './ceremony.css';

interface TonightProps {
  readonly tonight: Tonight;
}

const MOST_AVATARS = 4;

/** The awards one by one, and then the night's winner. `shown` is in the address, so Back and a reload return to it. */
export function Ceremony({ tonight, shown }: TonightProps & { readonly shown: number }): JSX.Element {
  const { replace } = useServices();
  const show = (award: number): void => replace(href('tonight', 'end', String(award)));
  const { awards } = tonight;
  const award = awards[shown];
  if (!award) return <Finale tonight={tonight} />;
  const last = shown === awards.length - 1;
  return (
    <Screen
      title={t`Tonight’s awards`}
      subtitle={t`${{ number: shown + 1 }} of ${{ total: awards.length }}`}
      back="#/tonight"
      actions={
        <div class="row">
          {!last && <Button kind="outline" onClick={() => show(awards.length)}>{t`Skip`}</Button>}
          <Button kind="primary" onClick={() => show(shown + 1)}>
            {last ? t`Who won the night?` : t`Next award`}
          </Button>
        </div>
      }
    >
      <AwardStage key={shown} tonight={tonight} award={award} />
    </Screen>
  );
}

function AwardStage({
  tonight,
  award: { title, players, reason },
}: TonightProps & { readonly award: Award }): JSX.Element {
  const { cue, announce, sayNext } = useServices();
  const names = listOf(players.map(tonight.name));
  useEffect(() => {
    const line = t`${{ award: title }}: ${{ players: names }}. ${reason}`;
    cue('turn');
    announce(line);
    sayNext(line);
  }, []);
  return (
    <div class="ceremony-stage">
      <Medal aria-hidden />
      <h2>{title}</h2>
      <div class="ceremony-reveal">
        <Avatars tonight={tonight} players={players} size={96} />
        <p class="ceremony-names display">{names}</p>
        <p class="ceremony-reason">{reason}</p>
      </div>
    </div>
  );
}

function Avatars({
  tonight,
  players,
  size,
}: TonightProps & { readonly players: readonly string[]; readonly size: number }): ComponentChildren {
  if (players.length > MOST_AVATARS) return null;
  return (
    <div class="ceremony-avatars">
      {players.map((player) => (
        <Avatar key={player} person={tonight.person(player)} size={size} />
      ))}
    </div>
  );
}

function Finale({ tonight }: TonightProps): JSX.Element {
  const { cue, announce, sayNext, replace, rooms } = useServices();
  const { nights, groups } = useStore();
  const [sharing, setSharing] = useState(false);
  const { night, winTotals, results } = tonight;
  const winners = leadersOf(winTotals).map(({ player }) => player);
  const outcome = outcomeText(tonight);
  const nightTitle = nights.find(night)?.name || groups.current.value.name;
  useEffect(() => {
    tonight.end();
    cue('win');
    announce(outcome);
    sayNext(outcome);
  }, []);
  return (
    <Screen
      title={t`Good night`}
      subtitle={dotted(nightTitle, matchCount(results.length))}
      back="#/tonight"
      actions={
        <>
          <div class="row night-actions">
            <Button href={href('groups', 'send', night)}>{t`Send to the group`}</Button>
            <Button onClick={() => replace(rooms.hosting.value ? '#/room/end' : '#/')}>{t`Done`}</Button>
          </div>
          <Button kind="primary" Icon={Share2} onClick={() => setSharing(true)}>
            {t`Share a picture`}
          </Button>
        </>
      }
    >
      <div class="ceremony-stage ceremony-finale">
        {winners.length > 0 && <Crown aria-hidden />}
        <Avatars tonight={tonight} players={winners} size={60} />
        <h2>{outcome}</h2>
      </div>
      {rooms.hosting.value && !groups.current.value.key && (
        <ListRow Icon={Users} title={t`Everyone goes home with the history`} href="#/groups/invite" />
      )}
      {winTotals.length > 0 && <NightStandings tonight={tonight} />}
      <Confetti />
      {sharing && <PictureDialog content={pictureOf(tonight, nightTitle)} onClose={() => setSharing(false)} />}
    </Screen>
  );
}

function pictureOf(tonight: Tonight, nightTitle: string): PictureContent {
  const { night, winTotals, awards, person, name } = tonight;
  return {
    fileName: `${t({ message: `tableside-night-${night}`, context: 'file name' })}.png`,
    heading: dotted(fullDate(night), nightTitle),
    headline: outcomeText(tonight),
    placeRows: nightPlaceRows(
      winTotals,
      winTotals.map(({ player }) => person(player)),
    ),
    footnotes: awards.map(({ title, players, reason }) => dotted(title, listOf(players.map(name)), reason)),
  };
}
