import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { ListRow } from '../../../../ui/ListRow';
import { NumberDialog } from '../../../../ui/NumberPad';
import { type ScrummyEvent, STALEMATES } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { scores } from '../../rules/state';
import { RollKeys } from '../meld/keys';
import { pointsObjection, pointsText, STALEMATE_TEXT } from '../wording';
import { newMeld } from './draft';

interface DialogProps {
  readonly match: TableMatch<Scrummy>;
  readonly onClose: () => void;
}

function closeAndTap({ match, onClose }: DialogProps, event: ScrummyEvent): void {
  onClose();
  match.tap(event);
}

/** Catching up: points without their cards, or a meld out of turn. */
export function SeatDialog(props: DialogProps & { readonly seat: Seat }): JSX.Element {
  const { match, seat, onClose } = props;
  const { table, roll } = match.state;
  const score = scores(match.state)[seat] ?? 0;
  const name = match.name(seat);
  return (
    <NumberDialog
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
    </NumberDialog>
  );
}

export function RollDialog(props: DialogProps): JSX.Element {
  const { table, options, roll } = props.match.state;
  return (
    <Dialog title={`What did ${props.match.name(table.turn)} roll?`} onClose={props.onClose}>
      <RollKeys
        deck={options.deck}
        roll={roll}
        onRoll={(rolled) => closeAndTap(props, { type: 'rolled', seat: table.turn, roll: rolled })}
      />
    </Dialog>
  );
}

/** The rules that need facts which nobody taps, and the endings that follow from them. */
export function StockDialog(props: DialogProps): JSX.Element {
  const { refill } = props.match.state.options;
  return (
    <Dialog title="Running out of cards" onClose={props.onClose}>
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
    </Dialog>
  );
}
