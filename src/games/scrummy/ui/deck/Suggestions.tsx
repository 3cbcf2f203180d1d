import { Lightbulb, LightbulbOff } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../../../../ui/Button';
import { type Card, numberOf } from '../../dealer/deck';
import type { Move } from '../../dealer/entries';
import { patternTitle } from '../pattern-words';
import { suggestions } from './choice';
import { useHandHints } from './hand-hints';

interface SuggestionsProps {
  readonly moves: readonly Move[];
  readonly onRaise: (cards: readonly Card[]) => void;
  /** Takes the place of the suggestions while cards are raised. */
  readonly children: ComponentChildren;
}

/** The melds and lay-offs in hand. A tap raises their cards. */
export function Suggestions({ moves, onRaise, children }: SuggestionsProps): JSX.Element {
  const [on, setOn] = useHandHints();
  const plays = on ? suggestions(moves) : [];
  const discarding = moves.some(({ type }) => type === 'discard');
  return (
    <div class="scrummy-suggestions">
      {children || (
        <fieldset class="scrummy-chips" aria-label="Hints">
          {plays.map((move) => (
            <button key={`${move.type} ${move.cards}`} type="button" onClick={() => onRaise(move.cards)}>
              {move.type === 'meld' ? `${patternTitle(move.pattern)}:` : 'Lay off'} {move.cards.map(numberOf).join(' ')}
            </button>
          ))}
          {on && discarding && plays.length === 0 && <p class="small quiet">Nothing to lay this time.</p>}
        </fieldset>
      )}
      <IconButton
        Icon={on ? Lightbulb : LightbulbOff}
        label={on ? 'Switch hints off' : 'Switch hints on'}
        onClick={() => setOn(!on)}
      />
    </div>
  );
}
