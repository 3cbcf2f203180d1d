import type { JSX } from 'preact';
import * as v from 'valibot';
import { ok } from '../../../../engine/result';
import type { DeckScreens } from '../../../../game-kit/game-screens';
import type { Names } from '../../../../game-kit/match-props';
import { Switch } from '../../../../ui/fields';
import { aNumber, countOf } from '../../../../ui/old-globals';
import type { ScrummyDeck } from '../../dealer/contract';
import { numberOf } from '../../dealer/deck';
import type { Seen } from '../../dealer/entries';
import type { Scrummy } from '../../rules/referee';
import { Deck } from './Deck';
import { useHandHints } from './hand-hints';

function narrate(seen: Seen, name: Names): string | null {
  switch (seen.type) {
    case 'dealt':
      return `Everyone got 7 cards, and ${aNumber(numberOf(seen.top))} was turned up`;
    case 'drew':
      return `${name(seen.seat)} drew from the stock`;
    case 'took':
      return `${name(seen.seat)} took the discarded ${numberOf(seen.card)}`;
    case 'discarded':
      return `${name(seen.seat)} discarded ${aNumber(numberOf(seen.card))}`;
    case 'refilled':
      return `${name(seen.seat)} drew ${countOf(seen.count, 'new card')}`;
    case 'rebuilt':
      return 'The discards were shuffled into a new stock';
    case 'showed':
      return null;
  }
}

function DeckRules(): JSX.Element {
  const [on, setOn] = useHandHints();
  return (
    <Switch
      label="Hints"
      note="Show the melds and lay-offs in a hand. Each phone has its own switch."
      checked={on}
      onChange={setOn}
    />
  );
}

export const deckScreens: DeckScreens<Scrummy, ScrummyDeck, object> = {
  choices: v.object({}),
  DeckRules,
  prepare: async () => ok({}),
  Deck,
  narrate,
};
