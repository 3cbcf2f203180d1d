import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Dialog } from '../../../../ui/Dialog';
import { ListRow } from '../../../../ui/ListRow';
import { type ScrummyEvent, STALEMATES } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { RollKeys } from '../meld/keys';
import { stalemateText } from '../wording';

interface DialogProps {
  readonly match: TableMatch<Scrummy>;
  readonly onClose: () => void;
}

function closeAndTap({ match, onClose }: DialogProps, event: ScrummyEvent): void {
  onClose();
  match.tap(event);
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
