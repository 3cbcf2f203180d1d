import { msg, plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import type { Verdict } from '../../../../../engine/coach';
import { chanceText } from '../../../../../game-kit/coach/Reasons';
import type { Names } from '../../../../../game-kit/match-props';
import { rich } from '../../../../../ui/rich-text';
import { choiceOf, listOf } from '../../../../../ui/words';
import type { Choice, Discarding, Drawing, Laying } from '../../../dealer/coach/choices';
import type { Keep } from '../../../dealer/coach/prospects';
import type { ScrummyDeck } from '../../../dealer/contract';
import { numberOf } from '../../../dealer/deck';
import { patternWords } from '../../pattern-words';

type Sentences = ComponentChildren[];

export function title(choice: Choice, name: Names): string {
  switch (choice.kind) {
    case 'draw':
      return t`Draw from the stock`;
    case 'take':
      return t`Take the ${{ card: choice.top?.number ?? 0 }}`;
    case 'discard':
      return t`Discard the ${{ card: numberOf(choice.card) }}`;
    case 'lay': {
      const [cards, player] = [choice.cards.map(numberOf).join(' '), name(choice.to)];
      return choice.pattern === null ? t`Lay off ${cards} on ${player}` : t`Lay ${cards} in front of ${player}`;
    }
  }
}

function keepReason(keep: Keep | null): ComponentChildren {
  if (!keep) return null;
  const cards = listOf(keep.cards.map(String));
  return 'rolls' in keep
    ? rich(msg`Keep <b>${cards}</b>: they are a meld on a roll of ${{ rolls: choiceOf(keep.rolls.map(String)) }}.`)
    : rich(
        msg`Keep <b>${cards}</b>: with ${{ wanted: choiceOf(keep.wanted.map(String)) }} they are a meld on the right roll.`,
      );
}

function takingReason(top: NonNullable<Drawing['top']>, name: Names): ComponentChildren {
  const { number: card, use, keep } = top;
  if (use?.kind === 'meld')
    return rich(msg`With the ${card} you can lay <b>${{ cards: use.cards.join(' ') }}</b> on this roll.`);
  if (use) return t`The ${card} can be laid off on ${{ player: name(use.owner) }}.`;
  return keepReason(keep) ?? t`The ${card} is worth more to your hand than an average card.`;
}

function drawingReasons({ kind, top, stockFits }: Drawing, name: Names): Sentences {
  const stock = rich(
    msg`The chance that a card from the stock makes a new meld, or fits one on the table, is <b>about ${{ chance: chanceText(stockFits) }}</b>.`,
  );
  if (!top) return [t`There is no discard to take.`, stock];
  if (kind === 'take') return [takingReason(top, name), stock];
  const card = top.number;
  return [
    top.use
      ? t`The ${card} could be laid, but an average card from the stock does more for your hand.`
      : t`The ${card} on the discards gives you nothing to lay now.`,
    stock,
  ];
}

function layingReasons({ to, pattern, before, after, endsMatch }: Laying, name: Names): Sentences {
  const player = name(to);
  const [from, chance] = [chanceText(before.winning), chanceText(after.winning)];
  return [
    pattern !== null && t`The pattern: ${{ pattern: patternWords(pattern).name }}.`,
    t`${player} goes from ${{ before: before.score }} to ${{ after: after.score }}.`,
    endsMatch && t`That ends the match.`,
    from === chance
      ? rich(msg`Your chance of winning stays at <b>about ${chance}</b>, and you are nearer to a fresh hand.`)
      : rich(msg`Your chance of winning goes from about ${from} to <b>about ${chance}</b>.`),
  ];
}

function discardReason({ card, holdsBack, feeds }: Discarding, name: Names): string {
  const number = numberOf(card);
  if (holdsBack === 'would-lose') return t`Laying cards now can end the match while somebody else has fewer points.`;
  if (holdsBack === 'for-later') return t`What you could lay now is worth more in your hand.`;
  return feeds === null
    ? t`The ${number} does least for your hand.`
    : t`The next player could lay the ${number} off on ${{ player: name(feeds) }}.`;
}

function discardingReasons(choice: Discarding, name: Names): Sentences {
  const { keep, meldNextTurn, lastTurn } = choice;
  if (lastTurn) return [t`The match ends with this turn, so the cards that you keep do not matter.`];
  return [
    discardReason(choice, name),
    keepReason(keep),
    meldNextTurn !== null &&
      rich(msg`The chance of a meld next turn is <b>about ${{ chance: chanceText(meldNextTurn) }}</b>.`),
  ];
}

export function reasons(choice: Choice, name: Names): Sentences {
  if (choice.kind === 'lay') return layingReasons(choice, name);
  return choice.kind === 'discard' ? discardingReasons(choice, name) : drawingReasons(choice, name);
}

export function verdictTitle({ cost }: Verdict<ScrummyDeck>): string {
  const wins = Math.min(100, Math.round(100 * Math.abs(cost)));
  return cost > 0
    ? plural(wins, { one: 'That cost about # win in 100', other: 'That cost about # wins in 100' })
    : plural(wins, {
        one: 'That gained about # win in 100',
        other: 'That gained about # wins in 100',
      });
}
