import { plural, t } from '@lingui/core/macro';
import { choiceOf, listOf } from '../../../../ui/words';
import { type Meld, placeOfRoll } from '../../rules/melds';
import type { MeldFix, NotAMeld } from '../../rules/near-miss';
import { patternWords } from '../pattern-words';

/** How the meld fits the roll. */
export function rollText(meld: Meld, roll: number): string {
  switch (placeOfRoll(meld, roll)) {
    case 'all':
      return t`Every card is the ${roll} that was rolled.`;
    case 'first':
      return t`It starts with the ${roll} that was rolled.`;
    case 'last':
      return t`It ends with the ${roll} that was rolled.`;
    case 'before':
      return t`It follows on from the ${roll} that was rolled.`;
    case 'after':
      return t`It leads up to the ${roll} that was rolled.`;
    case null:
      return '';
  }
}

export function notAMeldText(why: NotAMeld, roll: number): string {
  switch (why.reason) {
    case 'too-few':
      return t`A meld has at least 3 cards.`;
    case 'no-pattern':
      return t`These make no pattern that the app knows.`;
    case 'set-of-zeros':
      return t`A set must equal the roll, and a 0 cannot be rolled.`;
    case 'set-of-another':
      return t`A set must equal the roll, which is ${roll}.`;
    case 'roll-in-middle':
      return t`The ${roll} is in the middle. It must be at an end, or just beyond one.`;
    case 'roll-elsewhere': {
      const pattern = patternWords(why.meld.pattern).name;
      return t`This pattern (${pattern}) needs a roll of ${{ rolls: choiceOf(why.rolls.map(String)) }}.`;
    }
  }
}

/** The lay-offs that a meld takes next, as a choice: "an 8 or a 12". */
export function fitsText(fits: readonly (readonly number[])[]): string {
  return choiceOf(
    fits.map(([card = 0, ...more]) =>
      more.length > 0 ? [card, ...more].join(' ') : plural(card, { 8: 'an #', 11: 'an #', 18: 'an #', other: 'a #' }),
    ),
  );
}

export function fixText({ meld, add, drop }: MeldFix): string {
  const [added, dropped] = [listOf(add.map(String)), listOf(drop.map(String))];
  const cards = meld.cards.join(' ');
  const pattern = patternWords(meld.pattern).name;
  if (!dropped) return t`Add ${added} to make ${cards} (${pattern})`;
  if (!added) return t`Leave out ${dropped} to make ${cards} (${pattern})`;
  return t`Swap ${dropped} for ${added} to make ${cards} (${pattern})`;
}
