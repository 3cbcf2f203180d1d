import { t } from '@lingui/core/macro';
import { sum } from '../../../../engine/lists';
import type { EventOf } from '../../../../engine/referee';
import type { BotStyles, Feeling } from '../../../../game-kit/bot-talk';
import type { Scrummy } from '../../rules/referee';

const POINTS_WORTH_A_REMARK = 30;

export function botStyles(): BotStyles {
  return {
    moss: t`Steady: goes for whoever is winning`,
    wick: t`The bully: goes for whoever is losing`,
    juniper: t`Holds a grudge: hits back`,
    bram: t`The hoarder: waits for a big meld`,
    pip: t`Hasty: goes for the next player`,
    sable: t`The expert: counts the cards`,
  };
}

export function feelings(event: EventOf<Scrummy>): Feeling[] {
  if (event.type !== 'melded' || sum(event.meld.cards) < POINTS_WORTH_A_REMARK) return [];
  return [
    { seat: event.seat, mood: 'pleased' },
    { seat: event.to, mood: 'stung' },
  ];
}
