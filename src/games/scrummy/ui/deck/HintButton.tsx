import { t } from '@lingui/core/macro';
import { Lightbulb, LightbulbOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button, IconButton } from '../../../../ui/Button';
import type { Card } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { sameCards } from '../../rules/cards';
import { useHandHints } from './hand-hints';
import { suggestions } from './raised-cards';

interface HintButtonProps {
  readonly moves: readonly Move[];
  readonly raised: readonly Card[];
  readonly onRaise: (cards: readonly Card[]) => void;
}

/** Each tap raises the cards of the next meld or lay-off in hand. With none to show, it switches hints on and off. */
export function HintButton({ moves, raised, onRaise }: HintButtonProps): JSX.Element {
  const [on, setOn] = useHandHints();
  const plays = on ? suggestions(moves) : [];
  const next = plays[(plays.findIndex(({ cards }) => sameCards(cards, raised)) + 1) % plays.length];
  return next ? (
    <Button kind="outline" repeat onClick={() => onRaise(next.cards)}>
      {t`Hint`}
    </Button>
  ) : (
    <IconButton
      Icon={on ? Lightbulb : LightbulbOff}
      label={on ? t`Switch hints off` : t`Switch hints on`}
      onClick={() => setOn(!on)}
    />
  );
}
