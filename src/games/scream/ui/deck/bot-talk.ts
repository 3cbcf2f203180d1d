import { t } from '@lingui/core/macro';
import type { BotStyles, Feeling } from '../../../../game-kit/bot-talk';
import type { AnyEvent } from '../../rules/events';

export function botStyles(): BotStyles {
  return {
    moss: t`Steady, with a bluff now and then`,
    wick: t`The bluffer: claims almost anything`,
    juniper: t`The doubter: challenges far too often`,
    bram: t`The hoarder: collects matching cards`,
    pip: t`Hasty: screams at the first chance`,
    sable: t`The expert: works out the odds`,
  };
}

export function feelings(event: AnyEvent): Feeling[] {
  if (event.type === 'screamed') return [{ seat: event.seat, mood: 'daring' }];
  if (event.type !== 'challenged') return [];
  const [winner, loser] = event.bluff ? [event.challenger, event.seat] : [event.seat, event.challenger];
  return [
    { seat: winner, mood: 'pleased' },
    { seat: loser, mood: 'stung' },
  ];
}
