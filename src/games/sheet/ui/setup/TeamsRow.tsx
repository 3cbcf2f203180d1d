import { t } from '@lingui/core/macro';
import { Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../../engine/lists';
import { membersOf, teamCount } from '../../../../engine/teams';
import { seatingOf } from '../../../../game-kit/match-props';
import { TeamPicker } from '../../../../game-kit/titles/TeamPicker';
import type { Sitter } from '../../../../records/schemas';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { ListRow } from '../../../../ui/ListRow';
import { peopleIn } from '../../../../ui/people';
import { useStore } from '../../../../ui/services';
import { dotted, listOf } from '../../../../ui/words';
import { lastTeams, rememberTeams } from './remembered';

/** Says who plays with whom, and opens the dialog that changes it. */
export function TeamsRow({ lineup }: { readonly lineup: readonly Sitter[] }): JSX.Element {
  const { memos, players } = useStore();
  const [open, setOpen] = useState(false);
  const { people, name } = seatingOf(peopleIn(lineup, players.find));
  const teams = lastTeams(memos, lineup);
  const names = range(teamCount(teams)).map((team) => listOf(membersOf(teams, team).map(name)));
  return (
    <>
      <ListRow Icon={Users} title={t`Teams`} note={dotted(...names)} onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          title={t`Teams`}
          onClose={() => setOpen(false)}
          actions={
            <Button kind="primary" onClick={() => setOpen(false)}>
              {t`Done`}
            </Button>
          }
        >
          <TeamPicker
            people={people}
            players={lineup.map(({ player }) => player)}
            teams={teams}
            onChange={(changed) => rememberTeams(memos, lineup, changed)}
          />
        </Dialog>
      )}
    </>
  );
}
