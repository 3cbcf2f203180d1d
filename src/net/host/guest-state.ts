import { computed, type ReadonlySignal } from '@preact/signals';
import type { HostMessage } from '../protocol/messages';
import { HOST_CLAIM } from '../protocol/recognition';
import type { Results } from '../protocol/room-state';
import { proveMembership } from '../sync/membership-proof';
import type { ConnectedGuest, Topic } from './connected-guests';
import type { Host } from './host';
import type { MatchAdapter } from './match-adapter';
import { lobbyOf, roomStateFor } from './room-views';
import type { TablePhone } from './table-phone';
import { viewFor } from './views';

/** All that each guest should hold just now. */
export interface GuestState {
  readonly results: ReadonlySignal<Results | null>;
  /** In the order of sending. A message is null where there is none to send. */
  messagesFor(guest: ConnectedGuest): (readonly [Topic, HostMessage | null])[];
}

/** `shownMatch` is null between matches. */
export function guestStateOf(
  host: Host,
  table: TablePhone,
  shownMatch: ReadonlySignal<MatchAdapter | null>,
): GuestState {
  const matchIds = computed(() => host.credentials.value.matches);
  const followed = computed(() => table.followResults(matchIds.value));
  const results = computed(() => followed.value.value);
  const groupProof = computed(() => {
    const room = host.identity.value?.room;
    return room ? proveMembership(table.group.value, room, HOST_CLAIM) : null;
  });
  return {
    results,
    messagesFor({ token, name, resultsVersion }) {
      const match = shownMatch.value;
      const phone = host.roster.findPhone(token);
      if (!phone) return [['screen', lobbyOf(match, host.people.value, host.connectedPhones.value)]];
      const room = roomStateFor(phone, host.people.value, {
        code: host.identity.value?.code ?? null,
        groupProof: groupProof.value,
        grantedName: name !== null && host.roster.playerNamed(name)?.id === phone.player ? name : null,
        playing: match !== null,
      });
      return [
        ['screen', match && viewFor(match, phone)],
        ['room', room],
        ['results', results.value?.version === resultsVersion ? null : results.value],
      ];
    },
  };
}
