import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { tidy } from '../../../../engine/text';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import type { Scrummy } from '../../rules/referee';
import type { TableMeld } from '../../rules/state';
import { Arranger, Inserter } from '../meld/Arranger';
import { extensionOf, orderOf, withAdded } from '../meld/extension';
import { NameField } from '../meld/NameField';
import { Receivers } from '../meld/Receivers';
import { claimName } from '../pattern-words';
import { pointsOf } from './raised-cards';

interface ProposalProps {
  readonly raised: readonly Card[];
  readonly play: (move: Move) => void;
  readonly onClose: () => void;
}

export function InventDialog({
  match,
  raised,
  play,
  onClose,
}: ProposalProps & { readonly match: Onlooker<Scrummy> }): JSX.Element {
  const [cards, setCards] = useState(raised);
  const [name, setName] = useState('');
  return (
    <Dialog
      title={t`Invent a pattern`}
      onClose={onClose}
      actions={
        <Receivers
          match={match}
          melder={match.state.table.turn}
          points={pointsOf(cards)}
          label={t`Ask to lay it in front of`}
          ready={tidy(name) !== ''}
          onPick={(to: Seat) => play({ type: 'invent', to, name, cards })}
        />
      }
    >
      <Arranger cards={cards} numberOf={numberOf} onChange={setCards} />
      <NameField name={name} onChange={setName} />
      {match.people.some(({ bot }) => bot) && (
        <p class="small quiet">{t`Bots abstain on invented patterns, so a person has to be among the judges.`}</p>
      )}
    </Dialog>
  );
}

export function InsertDialog({
  laid,
  raised,
  play,
  onClose,
}: ProposalProps & { readonly laid: TableMeld }): JSX.Element {
  const [all, setAll] = useState(() => withAdded(extensionOf(laid.meld.cards), raised.map(numberOf)));
  const order = orderOf(all);
  return (
    <Dialog
      title={
        laid.meld.pattern === 'invented' && laid.meld.name
          ? t`Add to ${{ name: claimName(laid.meld) }}`
          : t`Add to this meld`
      }
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={() => play({ type: 'insert', id: laid.id, cards: raised, order })}>
          {t`Ask the table`}
        </Button>
      }
    >
      <Inserter cards={all} onChange={setAll} />
    </Dialog>
  );
}
