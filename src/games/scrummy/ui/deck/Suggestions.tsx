import { t } from '@lingui/core/macro';
import { Lightbulb, LightbulbOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../../../../ui/Button';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/schemas';
import { patternWords } from '../pattern-words';
import { useHandHints } from './hand-hints';
import { suggestions } from './raised-cards';

interface SuggestionsProps {
  readonly moves: readonly Move[];
  readonly onRaise: (cards: readonly Card[]) => void;
  /** Takes the place of the suggestions while cards are raised. */
  readonly children: ComponentChildren;
}

function suggestionText(move: Extract<Move, { type: 'meld' | 'lay-off' }>): string {
  const cards = move.cards.map(numberOf).join(' ');
  return move.type === 'meld' ? t`${{ pattern: patternWords(move.pattern).title }}: ${cards}` : t`Lay off ${cards}`;
}

/** The melds and lay-offs in hand. A tap raises their cards. */
export function Suggestions({ moves, onRaise, children }: SuggestionsProps): JSX.Element {
  const [on, setOn] = useHandHints();
  const plays = on ? suggestions(moves) : [];
  const discarding = moves.some(({ type }) => type === 'discard');
  return (
    <div class="scrummy-suggestions">
      {children || (
        <fieldset class="scrummy-chips" aria-label={t`Hints`}>
          {plays.map((move) => (
            <button key={`${move.type} ${move.cards}`} type="button" onClick={() => onRaise(move.cards)}>
              {suggestionText(move)}
            </button>
          ))}
          {on && discarding && plays.length === 0 && <p class="small quiet">{t`Nothing to lay this time.`}</p>}
        </fieldset>
      )}
      <IconButton
        Icon={on ? Lightbulb : LightbulbOff}
        label={on ? t`Switch hints off` : t`Switch hints on`}
        onClick={() => setOn(!on)}
      />
    </div>
  );
}
