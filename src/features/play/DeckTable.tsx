import { useSignal } from '@preact/signals';
import { Eye, EyeOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Dealer } from '../../engine/dealer';
import { present, type Seat } from '../../engine/table';
import type { DeckScreens } from '../../game-kit/game-screens';
import { type MatchFrame, MatchFrameContext } from '../../game-kit/MatchScreen';
import { offersOn, showing } from '../../match/passing';
import { Avatar } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import type { Person } from '../../ui/person';
import type { Controls } from './controls';
import './cover.css';

interface DeckTableProps {
  readonly controls: Controls;
  readonly dealer: Dealer;
  readonly deck: DeckScreens;
  readonly frame: MatchFrame;
}

/** A digital match on the table phone. While it is covered, the game's screen is given the table's view only. */
export function DeckTable({ controls, dealer, deck, frame }: DeckTableProps): JSX.Element {
  const { match, panel, peeker } = controls;
  const holder = useSignal<Seat | null>(null);
  const deal = match.position.value;
  const seats = match.localSeats.value;
  const people = present(deal.state.table).filter((seat) => !match.bots.value[seat]);
  const owner = people.length === 1 ? (people[0] ?? null) : match.ownSeat.value;
  // Asking for a look hands the phone over, so whoever held it before must lift the cover again.
  const heldBy = panel.value === 'peek' ? null : (peeker.value ?? holder.value);
  const due = showing(dealer, deal, { seats, owner, holder: heldBy });
  const viewer = peeker.value ?? due.viewer;

  function cover(): void {
    holder.value = null;
    peeker.value = null;
  }

  useLayoutEffect(() => {
    holder.value = due.viewer === heldBy ? heldBy : null;
  });
  useLayoutEffect(() => {
    peeker.value = null;
  }, [deal]);
  useEffect(() => {
    document.addEventListener('visibilitychange', cover);
    return () => document.removeEventListener('visibilitychange', cover);
  }, []);

  const { coveredFor } = due;
  const lid =
    peeker.value !== null ? (
      <Button Icon={EyeOff} onClick={cover}>
        Hide my cards
      </Button>
    ) : (
      coveredFor !== null && (
        <Cover person={match.seating.value.person(coveredFor)} onLift={() => (holder.value = coveredFor)} />
      )
    );

  return (
    <MatchFrameContext.Provider value={{ ...frame, cover: lid }}>
      <deck.Deck
        match={{
          ...controls.playable(),
          viewer,
          view: dealer.view(deal, viewer),
          waitingFor: dealer.waitingFor(deal),
          offers: offersOn(dealer, deal, seats, viewer),
          move: (...moves) => controls.attempt({ kind: 'move', moves }),
        }}
      />
    </MatchFrameContext.Provider>
  );
}

function Cover({ person, onLift }: { readonly person: Person; onLift(): void }): JSX.Element {
  return (
    <section class="cover" aria-label="Cover">
      <div class="cover-who">
        <Avatar person={person} size={48} />
        <p>
          <span class="small quiet">Pass the phone to</span> <bdi class="display one-line">{person.name}</bdi>
        </p>
      </div>
      <Button kind="primary" Icon={Eye} onClick={onLift}>
        Show my cards
      </Button>
    </section>
  );
}
