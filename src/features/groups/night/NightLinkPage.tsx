import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readNightLink, type SentNight } from '../../../interchange/link/night';
import { stamperOf } from '../../../storage/everything';
import { Button } from '../../../ui/Button';
import { useLoaded } from '../../../ui/Lazy';
import { href } from '../../../ui/navigation';
import { fullDate } from '../../../ui/results/dates';
import { Screen } from '../../../ui/Screen';
import { Select } from '../../../ui/Select';
import { useServices, useStore } from '../../../ui/services';
import { dotted, isolated } from '../../../ui/words';
import { InstalledAppNote } from '../InstalledAppNote';
import { LinkRefused } from '../LinkRefused';
import { WhoIsWho } from '../people/WhoIsWho';
import { type Answers, newcomersIn, playersIn, rowsForAnswers } from '../people/who-is-who';
import { useEdit } from '../use-edit';
import { groupName, matchesAdded } from '../wording';
import { NightChanges } from './NightChanges';
import { previewNight } from './preview';
import { readSurroundings, receiveNight, type Surroundings } from './receive';

/** `#/groups/night/…`: shows what a night's link would change, and merges it on a tap. */
export function NightLinkPage({ link }: { readonly link: string }): JSX.Element {
  const store = useStore();
  const sent = useMemo(() => readNightLink(link), [link]);
  const around = useLoaded(async () => (sent.ok ? readSurroundings(store, sent.value) : undefined), link);
  if (!sent.ok) return <LinkRefused fault={sent.reason} />;
  return around ? <Preview sent={sent.value} around={around} /> : <Screen title={t`A game night`} back="#/" />;
}

function Preview({ sent, around }: { readonly sent: SentNight; readonly around: Surroundings }): JSX.Element {
  const store = useStore();
  const { replace, toast } = useServices();
  const [busy, edit] = useEdit();
  const [group, setGroup] = useState(around.group);
  const [answers, setAnswers] = useState<Answers>(new Map());
  const [own, theirs] = [around.stored.players ?? [], sent.records.players];
  const answered = useMemo(() => rowsForAnswers(own, theirs, answers, 'own-names', stamperOf(store)), [answers]);
  const preview = useMemo(() => previewNight(around.stored, sent, group, answered), [group, answered]);

  const newcomers = useMemo(() => newcomersIn(own, theirs), []);
  const inLink = new Set(theirs.map(({ id }) => store.players.identify.value(id)));
  const regulars = new Set(group === null ? [] : playersIn(around.histories.get(group) ?? []));
  const candidates = store.players.rows.value.filter(
    ({ id }) => (regulars.has(id) && !inLink.has(id)) || newcomers.some(({ sameName }) => sameName === id),
  );
  const sendersName = sent.records.groups[0]?.name;
  const target = store.groups.rows.value.find(({ id }) => id === group);

  const accept = (): void =>
    edit(async () => {
      const { added } = await receiveNight(store, sent, group, answered, sendersName || t`Other friends`);
      replace(href('history', 'night', sent.night));
      if (preview.changesAnything) toast(added.length > 0 ? matchesAdded(added.length) : t`The night is up to date`);
    });

  const adds = preview.rows.some(({ change }) => change === 'added');
  return (
    <Screen
      title={t`A game night`}
      subtitle={dotted(fullDate(sent.night), sendersName && isolated(sendersName))}
      back="#/"
      busy={busy}
      actions={
        <Button kind="primary" onClick={accept}>
          {adds ? t`Add to my history` : preview.changesAnything ? t`Update my history` : t`See the night`}
        </Button>
      }
    >
      <InstalledAppNote />
      <NightChanges preview={preview} night={sent.night} />
      {!around.certain && (
        <Select
          label={t`Keep it with`}
          choices={[
            ...store.groups.rows.value.map((each) => ({ value: each.id, label: groupName(each) })),
            { value: null, label: t`A separate history` },
          ]}
          isChosen={(id) => id === group}
          onChange={setGroup}
        />
      )}
      {target?.key && preview.changesAnything && (
        <p class="small quiet">{t`The other phones of ${{ group: isolated(groupName(target)) }} will get this too.`}</p>
      )}
      <WhoIsWho newcomers={newcomers} candidates={candidates} answers={answers} onChange={setAnswers} />
    </Screen>
  );
}
