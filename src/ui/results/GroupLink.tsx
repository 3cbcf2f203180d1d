import { t } from '@lingui/core/macro';
import { UsersRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { ListRow } from '../ListRow';
import { useStore } from '../services';

/** The way to `#/groups`. Someone with one history, shared with nobody, does not meet the word "group" here. */
export function GroupLink(): JSX.Element {
  const { groups } = useStore();
  const { name, key } = groups.current.value;
  const [title, note] =
    groups.rows.value.length > 1
      ? [t`Your groups`, t`Invite friends, or move matches`]
      : key
        ? [name, t`Invite friends, and see the group’s phones`]
        : [t`Share your history`, t`Keep the same history on your friends’ phones`];
  return <ListRow Icon={UsersRound} title={title} note={note} href="#/groups" />;
}
