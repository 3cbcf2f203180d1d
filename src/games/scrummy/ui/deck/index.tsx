import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { ok } from '../../../../engine/result';
import type { DeckScreens } from '../../../../game-kit/game-screens';
import type { Names } from '../../../../game-kit/match-props';
import { Switch } from '../../../../ui/fields';
import type { ScrummyDeck } from '../../dealer/contract';
import { numberOf } from '../../dealer/deck';
import type { Seen } from '../../dealer/schemas';
import { HAND_SIZE } from '../../rules/cards';
import type { Scrummy } from '../../rules/referee';
import { DeckTelevision } from '../television/DeckTelevision';
import { botStyles, feelings } from './bot-talk';
import { coachScreens } from './coach';
import { Deck } from './Deck';
import { usePointingOut } from './pointing-out';

function narrate(seen: Seen, name: Names): string | null {
  const player = 'seat' in seen ? name(seen.seat) : '';
  switch (seen.type) {
    case 'dealt':
      return plural(
        { card: numberOf(seen.top) },
        {
          8: `Everyone got ${{ cards: HAND_SIZE }} cards, and an # was turned up`,
          11: `Everyone got ${{ cards: HAND_SIZE }} cards, and an # was turned up`,
          18: `Everyone got ${{ cards: HAND_SIZE }} cards, and an # was turned up`,
          other: `Everyone got ${{ cards: HAND_SIZE }} cards, and a # was turned up`,
        },
      );
    case 'drew':
      return t`${player} drew from the stock`;
    case 'took':
      return t`${player} took the discarded ${{ card: numberOf(seen.card) }}`;
    case 'discarded':
      return plural(
        { card: numberOf(seen.card) },
        {
          8: `${player} discarded an #`,
          11: `${player} discarded an #`,
          18: `${player} discarded an #`,
          other: `${player} discarded a #`,
        },
      );
    case 'refilled':
      return plural({ cards: seen.count }, { one: `${player} drew # new card`, other: `${player} drew # new cards` });
    case 'rebuilt':
      return t`The discards were shuffled into a new stock`;
    case 'showed':
      return null;
  }
}

function DeckRules(): JSX.Element {
  const [on, setOn] = usePointingOut();
  return (
    <Switch
      label={t`Point out melds`}
      note={t`Show the melds and lay-offs in a hand. Each phone has its own switch.`}
      checked={on}
      onChange={setOn}
    />
  );
}

export const deckScreens: DeckScreens<Scrummy, ScrummyDeck, object> = {
  choices: v.object({}),
  botStyles,
  feelings,
  DeckRules,
  prepare: async () => ok({}),
  Deck,
  Television: DeckTelevision,
  coach: coachScreens,
  narrate,
};
