import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import { Button } from '../../../../ui/Button';
import { ListRow } from '../../../../ui/ListRow';
import type { TableMatch } from '../../../../ui/match-props';
import { NumberSheet } from '../../../../ui/NumberPad';
import { Sheet } from '../../../../ui/Sheet';
import { type ScrummyEvent, STALEMATES } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import { RollKeys } from '../meld/keys';
import { pointsObjection, pointsText, STALEMATE_TEXT } from '../wording';
import { newMeld } from './draft';

interface SheetProps {
  readonly match: TableMatch<Scrummy>;
  readonly onClose: () => void;
}

function closeAndTap({ match, onClose }: SheetProps, event: ScrummyEvent): void {
  onClose();
  match.tap(event);
}

/** Catching up: points without their cards, or a meld out of turn. */
export function SeatSheet(props: SheetProps & { readonly seat: Seat }): JSX.Element {
  const { match, seat, onClose } = props;
  const { table, roll } = match.state;
  const score = scores(match.state)[seat] ?? 0;
  const name = match.name(seat);
  return (
    <NumberSheet
      title={`Add points to ${name}`}
      signed
      confirm="Add points"
      objection={(points) => pointsObjection(score, points)}
      onDone={(points) => closeAndTap(props, { type: 'points-added', seat, points })}
      onClose={onClose}
    >
      <p class="quiet">Now on {pointsText(score)}. Add what the phone missed, or take some off with ±.</p>
      <div class="row">
        <Button
          kind="outline"
          onClick={() => {
            onClose();
            match.setDraft(newMeld(seat, seat === table.turn ? roll : null));
          }}
        >
          They melded
        </Button>
        {seat !== table.turn && (
          <Button kind="outline" onClick={() => closeAndTap(props, { type: 'turn-handed', seat })}>
            It’s their turn
          </Button>
        )}
      </div>
    </NumberSheet>
  );
}

export function RollSheet(props: SheetProps): JSX.Element {
  const { table, options, roll } = props.match.state;
  return (
    <Sheet title={`What did ${props.match.name(table.turn)} roll?`} onClose={props.onClose}>
      <RollKeys
        deck={options.deck}
        roll={roll}
        onRoll={(rolled) => closeAndTap(props, { type: 'rolled', seat: table.turn, roll: rolled })}
      />
    </Sheet>
  );
}

/** The rules that need facts which nobody taps, and the endings that follow from them. */
export function StockSheet(props: SheetProps): JSX.Element {
  const { refill } = props.match.state.options;
  return (
    <Sheet title="Running out of cards" onClose={props.onClose}>
      <p>
        A turn has one meld, and a card taken from the discards cannot go straight back.{' '}
        {refill === 'every-turn'
          ? 'After every turn, draw back up to 7.'
          : 'An empty hand draws 7 at the end of the turn.'}{' '}
        When the stock is empty, shuffle all the discards but the top one to make a new one.
      </p>
      <h3>End the match as it stands if:</h3>
      {STALEMATES.map((why) => (
        <ListRow key={why} title={STALEMATE_TEXT[why]} onClick={() => closeAndTap(props, { type: 'stalled', why })} />
      ))}
    </Sheet>
  );
}
