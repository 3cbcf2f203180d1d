import { t } from '@lingui/core/macro';
import { computed, effect, untracked } from '@preact/signals';
import { loadGame } from '../../match/load-game';
import { awaitedSeats } from '../../net/awaited-seats';
import type { CurrentVisit } from '../../net/guest/current-visit';
import type { Guest } from '../../net/guest/guest';
import type { CurrentRoom } from '../../net/host/current-room';
import type { View } from '../../net/protocol/view';
import type { Services } from '../../ui/services';
import { isolated, titleText } from '../../ui/words';
import { joinRoute } from './join-route';
import { describeRequest } from './presence';
import { describeDisconnect } from './wording';

/** Tells a host who asks to join, on the pages that do not show it. */
export function noticeRequests({ route, toast, go }: Services, current: CurrentRoom): void {
  const latest = computed(() => current.room.value?.host.admissions.requests.value.at(-1));
  computed(() => latest.value?.connection).subscribe(() => {
    const [room, request] = [current.room.value, latest.value];
    const [page, id] = route.value;
    const shownHere = page === 'match' ? id === room?.match?.record.value.id : page === 'room' && id === undefined;
    if (!room || !request || shownHere) return;
    // The toast outlasts the request, so it lets in only one that still stands.
    const isOpen = (): boolean =>
      JSON.stringify(room.host.admissions.requests.peek()).includes(JSON.stringify(request));
    toast(describeRequest(room, request), {
      label: t`Let in`,
      run: () => (isOpen() ? room.host.admissions.letIn(request) : go('#/room')),
    });
  });
}

async function isOwnTurn({ game, deck, state, seat }: View): Promise<boolean> {
  const loaded = await loadGame(game, deck !== null).catch(() => null);
  const awaited = loaded ? awaitedSeats(loaded.ruleSet.referee, state, deck?.waitingFor ?? null) : [];
  return seat !== 'watcher' && awaited.includes(seat);
}

/** Tells a guest who is reading the rules, or is on any other page, of their turn, a new match and the room's end. */
export function noticeVisit({ route, toast, go, cue }: Services, visit: CurrentVisit): void {
  const isElsewhere = (): boolean => route.peek()[0] !== 'join';

  function follow(guest: Guest): () => void {
    let last: { readonly match: string | null; readonly ownTurn: boolean } | undefined;
    const callBack = (text: string): void => {
      const { room, relay } = guest.session.peek();
      toast(text, { label: t`Back to room`, run: () => go(joinRoute(room, relay)) });
    };
    const stops = [
      guest.received.subscribe(async (received) => {
        const view = received?.type === 'view' ? received : null;
        if (!view && !guest.room.peek()) return;
        const now = { match: view?.match ?? null, ownTurn: view !== null && (await isOwnTurn(view)) };
        if (isElsewhere() && now.ownTurn && !last?.ownTurn) {
          cue('turn');
          callBack(t`Your turn`);
        } else if (isElsewhere() && view && !view.ending && now.match !== last?.match) {
          callBack(t`${{ game: isolated(titleText(view.title)) }} is being played`);
        }
        last = now;
      }),
      guest.disconnectReason.subscribe((reason) => {
        if (reason && guest.room.peek() && isElsewhere()) callBack(describeDisconnect(reason).title);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  effect(() => {
    const guest = visit.guest.value;
    return guest ? untracked(() => follow(guest)) : undefined;
  });
}
