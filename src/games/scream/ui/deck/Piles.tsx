import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { dotted } from '../../../../ui/words';
import type { PileView, View } from '../../dealer/view';
import { Card, type CardInteraction } from './Card';

interface PileProps {
  readonly id: 'deck' | 'discards';
  readonly pile: PileView;
  readonly interaction: CardInteraction;
}

function pileCardLabel(pile: PileProps['id'], index: number): string {
  if (pile === 'deck') return index === 0 ? t`Top of the deck` : t`Second card of the deck`;
  return index === 0 ? t`Top of the discards` : t`Second card of the discards`;
}

function Pile({ id, pile, interaction }: PileProps): JSX.Element {
  const under = pile.top[1];
  const spread =
    under && (interaction.tapOf(under.id) || interaction.raised.includes(under.id) || under.side === 'peeked');
  return (
    <div class="scream-pile">
      <div data-fanned data-place={id} data-spread={Boolean(spread)}>
        {pile.top.map((card, index) => (
          <Card key={card.id} card={card} interaction={interaction} where={pileCardLabel(id, index)} />
        ))}
      </div>
      <p>{dotted(id === 'deck' ? t`Deck` : t({ message: 'Discards', context: 'the pile' }), String(pile.count))}</p>
    </div>
  );
}

export function Piles({
  view,
  interaction,
}: {
  readonly view: View;
  readonly interaction: CardInteraction;
}): JSX.Element {
  return (
    <div class="scream-piles">
      <Pile id="deck" pile={view.deck} interaction={interaction} />
      <Pile id="discards" pile={view.discards} interaction={interaction} />
    </div>
  );
}
