import { t } from '@lingui/core/macro';
import { Search, SearchSlash } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../../../ui/Button';
import type { Card } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { sameCards } from '../../rules/cards';
import { usePointingOut } from './pointing-out';
import { suggestions } from './raised-cards';

interface FindButtonProps {
  readonly moves: readonly Move[];
  readonly raised: readonly Card[];
  readonly onRaise: (cards: readonly Card[]) => void;
}

/** Each tap raises the cards of the next meld or lay-off in hand. With none to show, it switches the pointing out on and off. */
export function FindButton({ moves, raised, onRaise }: FindButtonProps): JSX.Element {
  const [on, setOn] = usePointingOut();
  const plays = on ? suggestions(moves) : [];
  const next = plays[(plays.findIndex(({ cards }) => sameCards(cards, raised)) + 1) % plays.length];
  return next ? (
    <Button kind="outline" repeat onClick={() => onRaise(next.cards)}>
      {t({ message: 'Find', context: 'find cards to lay' })}
    </Button>
  ) : (
    <IconButton
      Icon={on ? Search : SearchSlash}
      label={on ? t`Stop pointing out melds` : t`Point out melds`}
      onClick={() => setOn(!on)}
    />
  );
}
