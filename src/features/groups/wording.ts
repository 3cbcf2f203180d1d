import { plural, t } from '@lingui/core/macro';
import type { LinkFault } from '../../interchange/link/packing';
import type { Player, ResultRecord } from '../../records/schemas';
import type { Group } from '../../storage/groups';
import { peopleIn } from '../../ui/people';
import { matchOutcome } from '../../ui/results/wording';
import { isolated } from '../../ui/words';

export function groupName({ name }: Pick<Group, 'name'>): string {
  return name || t`My own history`;
}

/** "Ada won" */
export function outcomeOf(result: ResultRecord, find: (id: string) => Player | undefined): string {
  return matchOutcome(result, peopleIn(result.seats, find));
}

export function describeFault(fault: LinkFault): string {
  switch (fault) {
    case 'no-link':
      return t`That is not a Tableside link or a room’s code.`;
    case 'cut-off':
      return t`This link has been cut off, as chat apps do with long messages. Copy the whole message and paste it, or ask for the QR code.`;
    case 'damaged':
      return t`This link is damaged: some of it changed on the way. Ask for it to be sent again.`;
    case 'too-large':
      return t`This link is too large to open. Ask for a file of the group instead.`;
    case 'newer':
      return t`This link was made by a newer version of Tableside. Update the app, then open the link again.`;
  }
}

export function matchesAdded(matches: number): string {
  return plural(matches, { one: '# match added', other: '# matches added' });
}

/** `owner` is empty where they have not said who they are. */
export function phoneName(owner: string): string {
  return owner ? t`${{ owner: isolated(owner) }}’s phone` : t`A member’s phone`;
}
