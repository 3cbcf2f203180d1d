import { useSignal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { decide, occasionOf } from '../../engine/action';
import { eventsOf } from '../../engine/dealer';
import type { RuleSet } from '../../engine/position';
import { secureRandom } from '../../engine/random';
import { ALLOWED, type Refusal } from '../../engine/result';
import type { Seat } from '../../engine/table';
import type { TableMatch } from '../../game-kit/match-props';
import type { Guest } from '../../net/guest/guest';
import { type GuestDraft, storeDraft, storedDraft } from '../../net/guest/stored-draft';
import type { View } from '../../net/protocol/view';
import { playableOf } from './guest-match-props';

interface OwnTurnControls {
  readonly match: TableMatch;
  readonly mayEnter: boolean;
  /** Why the last tap was not sent. */
  readonly refusal: Refusal | null;
  closeRefusal(): void;
}

/**
 * Lets a game's own keypads run on a guest's phone. A tap is judged here first, as the host will judge it, so that a
 * refusal comes at once and leaves what was typed on screen.
 */
export function useOwnTurn(guest: Guest, view: View, ruleSet: RuleSet, seat: Seat): OwnTurnControls {
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [storedAtFirst] = useState(storedDraft);
  const stored = useSignal(storedAtFirst);
  const { state, lastChange } = view;
  const occasion = occasionOf(ruleSet, state, seat);
  const purpose = `${view.match} ${seat} ${occasion}`;
  const current = (): GuestDraft =>
    stored.value?.purpose === purpose ? stored.value : { purpose, typed: null, sent: null };

  function keep(draft: GuestDraft): void {
    stored.value = draft;
    storeDraft(draft);
  }

  useLayoutEffect(
    () =>
      guest.refusal.subscribe((refusedByHost) => {
        const draft = stored.peek();
        if (refusedByHost && draft) keep({ ...draft, typed: draft.typed ?? draft.sent, sent: null });
      }),
    [guest],
  );

  const check: TableMatch['check'] = (...events) => {
    const world = { random: secureRandom, now: guest.clock.now() };
    const decision = decide(ruleSet, { state, hidden: null, votes: {} }, { kind: 'own-tap', seat, events }, world);
    return decision.ok ? ALLOWED : decision;
  };

  const tap: TableMatch['tap'] = (...events) => {
    const checked = check(...events);
    if (!checked.ok) setRefusal(checked);
    const sent = checked.ok && guest.act({ kind: 'own-tap', seat, events: events.map((event) => ({ ...event })) });
    if (sent) keep({ purpose, typed: null, sent: current().typed });
    return sent;
  };

  return {
    match: {
      ...playableOf(guest, view),
      tap,
      check,
      random: secureRandom,
      draft: current().typed,
      setDraft: (typed) => keep({ ...current(), typed }),
      undone: lastChange?.kind === 'undone' ? eventsOf(lastChange.entries) : [],
      correct: () => setRefusal({ reason: 'not-your-seat', final: true }),
    },
    mayEnter: occasion !== null,
    refusal,
    closeRefusal: () => setRefusal(null),
  };
}
