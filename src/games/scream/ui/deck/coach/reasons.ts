import { msg, plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { chanceText } from '../../../../../game-kit/coach/Reasons';
import type { Names } from '../../../../../game-kit/match-props';
import { rich } from '../../../../../ui/rich-text';
import { SURE_ENOUGH_TO_SCREAM } from '../../../dealer/bots/expert';
import type { Answer, CardPick, CardUse, Choice, Opening } from '../../../dealer/coach/choices';
import { actionText } from '../action-wording';
import { ownCardsText } from './titles';

type Sentences = ComponentChildren[];

function screamReasons({ holds, sum, sure }: NonNullable<Opening['scream']>): Sentences {
  return [
    sure ? t`Your cards add up to ${sum}.` : t`Your cards add up to about ${sum}.`,
    rich(
      msg`After everyone’s last turn, a scream would hold <b>about ${{ chance: chanceText(holds) }}</b> of the time. It pays from ${{ enough: chanceText(SURE_ENOUGH_TO_SCREAM) }}.`,
    ),
  ];
}

function takingReason(taking: Opening['taking']): string {
  if (!taking) return '';
  const points = Math.round(taking.gain);
  const cards = ownCardsText(taking.cards);
  return points <= 0
    ? t`The top discard would gain you nothing.`
    : plural(points, {
        one: `The top discard can replace your ${cards}, which gains about # point.`,
        other: `The top discard can replace your ${cards}, which gains about # points.`,
      });
}

function openingReasons({ kind, drawing, taking, scream }: Opening): Sentences {
  const screaming = scream ? screamReasons(scream) : [];
  if (kind === 'scream') return screaming;
  const points = Math.round(drawing);
  const draw = plural(points, {
    one: 'A card from the deck gains about # point on average.',
    other: 'A card from the deck gains about # points on average.',
  });
  return [...screaming, ...(kind === 'take' ? [takingReason(taking), draw] : [draw, takingReason(taking)])];
}

function worthReason(gain: number): string {
  const points = Math.round(gain);
  return points <= 0
    ? t`Nothing here gains much.`
    : plural(points, {
        one: 'On average the move gains about # point.',
        other: 'On average the move gains about # points.',
      });
}

function cardUseReasons({ kind, action, gain, exchanging }: CardUse): Sentences {
  const points = Math.round(exchanging ?? 0);
  const exchange =
    points <= 0
      ? t`No exchange would improve your campsite.`
      : plural(points, {
          one: 'The best exchange gains about # point.',
          other: 'The best exchange gains about # points.',
        });
  if (kind === 'act') return [action && actionText(action), worthReason(gain), exchange];
  return [exchange, action && t`Its action would gain nothing either.`];
}

function riskReasons({ truth, challenged }: NonNullable<CardPick['risk']>): Sentences {
  const chance = chanceText(challenged);
  if (truth > 0.999)
    return [rich(msg`The claim is true, so a challenge, <b>about ${chance}</b> likely, would only help you.`)];
  return [
    truth === 0 ? t`Your claim would be a bluff.` : t`You have not seen every card of the claim, so it may be false.`,
    rich(msg`The chance of a challenge is <b>about ${chance}</b>.`),
  ];
}

function pickReasons({ purpose, cards, gain, risk, pairs }: CardPick): Sentences {
  if (purpose === 'peek' || purpose === 'look') {
    return [
      t`Knowing your own cards helps most. After that, look at whoever has the fewest, as they may scream first.`,
    ];
  }
  if (cards.length === 0) return [t`Nothing here gains much.`];
  return [
    ...(risk ? riskReasons(risk) : []),
    pairs !== null && t`Keep your ${{ value: pairs }}s: equal cards can later leave together.`,
    purpose === 'shed' && t`It is the card that costs you most.`,
    worthReason(gain),
  ];
}

function evidence({ blind, wanted, record: { tested, bluffs } }: Answer, player: string): Sentences {
  const value = wanted?.value ?? 0;
  return [
    blind && t`${player} has not seen every card of the claim.`,
    wanted &&
      plural(
        { unseen: wanted.unseen },
        {
          one: `Of the ${value}s, # is still unaccounted for.`,
          other: `Of the ${value}s, # are still unaccounted for.`,
        },
      ),
    tested > 0 &&
      plural(tested, {
        one: `${player} was bluffing in ${bluffs} of # challenged claim.`,
        other: `${player} was bluffing in ${bluffs} of # challenged claims.`,
      }),
  ];
}

function answerReasons(answer: Answer, name: Names): Sentences {
  const { bluff, breakEven, claimant } = answer;
  if (bluff === 1) return [rich(msg`The cards that you have seen show that it is <b>a bluff</b>.`)];
  if (bluff === 0) return [rich(msg`The cards that you have seen show that it is <b>true</b>.`)];
  return [
    ...evidence(answer, name(claimant)),
    rich(msg`From what you know, the chance of a bluff is <b>about ${{ chance: chanceText(bluff) }}</b>.`),
    breakEven === 0
      ? t`A wrong challenge costs nothing at this table.`
      : t`A challenge pays from ${{ enough: chanceText(breakEven) }}.`,
  ];
}

export function reasons(choice: Choice, name: Names): Sentences {
  switch (choice.kind) {
    case 'draw':
    case 'take':
    case 'scream':
      return openingReasons(choice);
    case 'discard':
    case 'act':
      return cardUseReasons(choice);
    case 'pick':
      return pickReasons(choice);
    case 'challenge':
    case 'pass':
      return answerReasons(choice, name);
    case 'give':
      return [t`By the scores and the campsites, ${{ player: name(choice.to) }} is your biggest threat.`];
  }
}
