import type { JSX } from 'preact';
import { GroupsScreen } from '../features/groups/GroupsScreen';
import { lazy } from '../ui/Lazy';
import { withMessages } from '../ui/language';

const FileDialog = lazy(
  async () => (await withMessages(['data'], import('../features/data/GroupFileDialog'))).GroupFileDialog,
);

export function GroupsPage({ path }: { readonly path: readonly string[] }): JSX.Element {
  return <GroupsScreen path={path} FileDialog={FileDialog} />;
}
