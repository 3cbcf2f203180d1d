import { plural, t } from '@lingui/core/macro';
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
import { pointsObjection, stalemateText } from '../wording';
import { newMeld } from './draft';

interface DialogProps {
  readonly match: TableMatch<Scrummy>;
  readonly onClose: () => void;
}

function closeAndTap({ match, onClose }: DialogProps, event: ScrummyEvent): void {
  onClose();
  match.tap(event);
}

/** Enters what was missed: points without their cards, a meld out of turn, or whose turn it is. */
export function SeatDialog(props: DialogProps & { readonly seat: Seat }): JSX.Element {
  const { match, seat, onClose } = props;
  const { table, roll } = match.state;
  const score = scores(match.state)[seat] ?? 0;
  const player = match.name(seat);
  return (
    <NumberDialog
      title={t`Add points to ${player}`}
      signed
      confirm={t`Add points`}
      objection={(points) => pointsObjection(score, points)}
      onDone={(points) => closeAndTap(props, { type: 'points-added', seat, points })}
      onClose={onClose}
    >
      <p class="quiet">
        {plural(
          { points: score },
          {
            one: `${player} has # point. Add any that were not entered, or take some off with ±.`,
            other: `${player} has # points. Add any that were not entered, or take some off with ±.`,
          },
        )}
      </p>
      <div class="row">
        <Button
          kind="outline"
          onClick={() => {
            onClose();
            match.setDraft(newMeld(seat, seat === table.turn ? roll : null));
          }}
        >
          {t`They melded`}
        </Button>
        {seat !== table.turn && (
          <Button kind="outline" onClick={() => closeAndTap(props, { type: 'turn-handed', seat })}>
            {t`It’s their turn`}
          </Button>
        )}
      </div>
    </NumberDialog>
  );
}

export function RollDialog(props: DialogProps): JSX.Element {
  const { table, options, roll } = props.match.state;
  return (
    <Dialog title={t`What did ${{ player: props.match.name(table.turn) }} roll?`} onClose={props.onClose}>
      <RollKeys
        deck={options.deck}
        roll={roll}
        onRoll={(rolled) => closeAndTap(props, { type: 'rolled', seat: table.turn, roll: rolled })}
      />
    </Dialog>
  );
}

/** The rules that the app cannot check beside real cards, and the endings that it cannot detect. */
export function StockDialog(props: DialogProps): JSX.Element {
  const { refill } = props.match.state.options;
  return (
    <Dialog title={t`Running out of cards`} onClose={props.onClose}>
      <p>
        {t`A turn has one meld, and a card taken from the discards cannot go straight back.`}{' '}
        {refill === 'every-turn'
          ? t`After every turn, draw back up to 7.`
          : t`An empty hand draws 7 at the end of the turn.`}{' '}
        {t`When the stock is empty, shuffle all the discards but the top one to make a new stock.`}
      </p>
      <h3>{t`End the match with these scores if:`}</h3>
      {STALEMATES.map((why) => (
        <ListRow key={why} title={stalemateText(why)} onClick={() => closeAndTap(props, { type: 'stalled', why })} />
      ))}
    </Dialog>
  );
}
