import { plural, t } from '@lingui/core/macro';
import { RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { nightToSend } from '../../../interchange/link/night';
import { isInGroup } from '../../../records/groups';
import { ensureGroup } from '../../../storage/group-edits';
import { readGroupRecords } from '../../../storage/group-exchange';
import { followHistory } from '../../../storage/history';
import type { Store } from '../../../storage/store';
import { useLoaded } from '../../../ui/Lazy';
import { ListRow } from '../../../ui/ListRow';
import { href } from '../../../ui/navigation';
import { QrCode } from '../../../ui/QrCode';
import { fullDate } from '../../../ui/results/dates';
import { Screen } from '../../../ui/Screen';
import { useStore } from '../../../ui/services';
import { dotted, matchCount } from '../../../ui/words';
import { addressForLinks } from '../addresses';
import { LinkActions, LoopbackNote } from '../LinkActions';
import { type NightLinks, nightLinks } from './night-code';

interface ReadyNight extends NightLinks {
  readonly deleted: number;
}

type Prepared = ReadyNight | 'empty' | 'too-large' | 'unreadable';

async function prepare(store: Store, night: string): Promise<Prepared> {
  const group = await ensureGroup(store);
  const records = await readGroupRecords(store, group, { night, logs: false });
  if (records.matches.length + records.nights.length === 0) return 'empty';
  const links = nightLinks(nightToSend(night, group, records), await addressForLinks());
  const deleted = records.matches.filter((match) => isInGroup(match, group) && match.edits?.deleted).length;
  return links ? { ...links, deleted } : 'too-large';
}

/** `#/groups/send/<date>`: one night as a QR code and a link, made again whenever the night changes. */
export function SendPage({ night }: { readonly night: string }): JSX.Element {
  const store = useStore();
  const results = useMemo(() => followHistory(store, night), [night]).value?.results;
  const prepared = useLoaded(
    async () => results && prepare(store, night).catch((): Prepared => 'unreadable'),
    JSON.stringify([results, store.nights.find(night)]),
  );
  const ready = typeof prepared === 'object' ? prepared : undefined;
  return (
    <Screen
      title={t`Send to the group`}
      subtitle={dotted(fullDate(night), results && matchCount(results.length))}
      back={href('history', 'night', night)}
      actions={ready && <LinkActions link={ready.link} text={t`Our game night of ${{ date: fullDate(night) }}`} />}
    >
      {ready && <NightCode {...ready} />}
      {typeof prepared === 'string' && (
        <p class="panel" role="alert">
          {describeNoLink(prepared)}
        </p>
      )}
      {prepared && !store.groups.current.value.key && (
        <ListRow
          Icon={RefreshCw}
          title={t`Keep the whole history in step`}
          note={t`Invite friends once, and your phones update each other`}
          href="#/groups/invite"
        />
      )}
    </Screen>
  );
}

function NightCode({ link, code, deleted }: ReadyNight): JSX.Element {
  return (
    <>
      {code ? (
        <div class="group-code">
          <QrCode text={code} label={t`QR code of this night`} />
        </div>
      ) : (
        <p class="panel" role="note">
          {t`This night holds too much for one QR code. The link has all of it.`}
        </p>
      )}
      <p class="small">
        {t`Friends scan this or open the link, and the night joins their history. Anyone who has it can read this night’s names, scores and notes, and nothing else.`}
      </p>
      {code && code !== link && (
        <p class="small quiet">
          {t`The code has every result. The link also has the details for each game’s own statistics.`}
        </p>
      )}
      {deleted > 0 && (
        <p class="small quiet">
          {plural(deleted, {
            one: 'It also holds # deleted match, so that other phones delete it too.',
            other: 'It also holds # deleted matches, so that other phones delete them too.',
          })}
        </p>
      )}
      <LoopbackNote link={link} />
    </>
  );
}

function describeNoLink(reason: Exclude<Prepared, ReadyNight>): string {
  switch (reason) {
    case 'empty':
      return t`This night has no finished match to send yet.`;
    case 'too-large':
      return t`This night holds too much for a link. Send a file of the whole group instead, from Settings.`;
    case 'unreadable':
      return t`This phone’s storage is not responding, so the link cannot be made. Reload to try again.`;
  }
}
