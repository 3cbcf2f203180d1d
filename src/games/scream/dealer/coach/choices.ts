import type { Seat } from '../../../../engine/table';
import { type Bot, best, type Candidate, exchangeCandidates } from '../bots/candidates';
import { bluffRecord, chanceScreamHolds, isBlindClaim } from '../bots/chances';
import { type CardEstimate, sumOf } from '../bots/estimate';
import { challengeStakes, type Play } from '../bots/plays';
import type { CardId } from '../cards';
import type { SeenCard } from '../moves';
import { type Action, actionOf } from '../setup';
import type { Claim, Purpose } from '../stages';

/** A card that a choice is about. Its value is null if the seat has not seen it. */
export interface ChosenCard extends SeenCard {
  readonly id: CardId;
}

/** How a turn begins. Every gain is in points that the expert expects. */
export interface Opening {
  readonly kind: 'draw' | 'take' | 'scream';
  readonly drawing: number;
  /** Null if the top discard cannot be taken. `cards` are those that it would replace. */
  readonly taking: {
    readonly value: number | null;
    readonly gain: number;
    readonly cards: readonly ChosenCard[];
  } | null;
  /** Null if the seat cannot scream. `sum` is an estimate unless `sure`. */
  readonly scream: { readonly holds: number; readonly sum: number; readonly sure: boolean } | null;
}

/** Not exchanging a drawn card. */
export interface CardUse {
  readonly kind: 'discard' | 'act';
  readonly action: Action | null;
  readonly gain: number;
  /** What the best exchange gains; null with no cards to exchange. */
  readonly exchanging: number | null;
}

export interface CardPick {
  readonly kind: 'pick';
  readonly purpose: Purpose;
  readonly cards: readonly ChosenCard[];
  readonly named: number | null;
  readonly gain: number;
  readonly risk: NonNullable<Candidate['risk']> | null;
  /** In an exchange: the value of the new card, if it matches a card that stays. */
  readonly pairs: number | null;
}

export interface Answer {
  readonly kind: 'challenge' | 'pass';
  readonly claimant: Seat;
  readonly bluff: number;
  /** A challenge pays if a bluff is likelier than this. */
  readonly breakEven: number;
  /** The claimant has not seen all of the claimed cards. */
  readonly blind: boolean;
  /** The value that the cards must have, and how many of it this seat has not seen. */
  readonly wanted: { readonly value: number; readonly unseen: number } | null;
  /** The claimant's claims that were turned over in this match. */
  readonly record: { readonly tested: number; readonly bluffs: number };
}

interface Gift {
  readonly kind: 'give';
  readonly to: Seat;
  readonly own: boolean;
}

export type Choice = Opening | CardUse | CardPick | Answer | Gift;

/** A play with the figures that explain it. `plays` are all that were weighed. */
export function choiceOf(bot: Bot, play: Play, plays: readonly Play[]): Choice | null {
  const { stage, held, setup } = bot.view;
  const newCard = held[0] ? bot.estimateCard(held[0].card) : bot.unseenCard;
  switch (play.kind) {
    case 'draw':
    case 'take':
    case 'scream':
      return opening(bot, play.kind, plays);
    case 'discard':
    case 'act': {
      const exchanging = best(plays.filter(({ kind }) => kind === 'pick'))?.gain ?? null;
      return { kind: play.kind, action: actionOf(setup, newCard.value), gain: play.gain, exchanging };
    }
    case 'pick': {
      if (stage.kind !== 'choose') return null;
      const { cards, gain, named = null, risk = null } = play;
      const matches = (card: CardEstimate): boolean =>
        card.known && card.value === newCard.value && !cards.includes(card);
      const pairs = stage.purpose === 'exchange' && newCard.known && bot.own.some(matches) ? newCard.value : null;
      return { kind: 'pick', purpose: stage.purpose, cards: chosenCards(bot, cards), named, gain, risk, pairs };
    }
    case 'challenge':
    case 'pass':
      return stage.kind === 'challenge' ? answer(bot, play.kind, stage.claim) : null;
    case 'give':
      return { kind: 'give', to: play.to, own: play.to === bot.memory.seat };
  }
}

function chosenCards({ view }: Bot, cards: readonly CardEstimate[]): ChosenCard[] {
  return cards.map(({ id, known, value }) => {
    const holds = (row: readonly { readonly id: CardId }[]): boolean => row.some((card) => card.id === id);
    const owner = view.campsites.find((campsite) => holds(campsite.cards))?.seat;
    return { id, value: known ? value : null, place: owner ?? (holds(view.deck.top) ? 'deck' : 'discards') };
  });
}

function opening(bot: Bot, kind: Opening['kind'], plays: readonly Play[]): Opening {
  const playOf = (wanted: Opening['kind']): Play | undefined => plays.find((play) => play.kind === wanted);
  const [discard] = bot.view.discards.top;
  const top = discard && playOf('take') && bot.estimateCard(discard);
  const exchange = top && best(exchangeCandidates(bot, top));
  const sure = bot.own.every(({ known }) => known);
  return {
    kind,
    drawing: playOf('draw')?.gain ?? 0,
    taking:
      top && exchange
        ? { value: top.known ? top.value : null, gain: exchange.gain, cards: chosenCards(bot, exchange.cards) }
        : null,
    scream: playOf('scream') ? { holds: chanceScreamHolds(bot), sum: Math.round(sumOf(bot.own)), sure } : null,
  };
}

function answer(bot: Bot, kind: Answer['kind'], claim: Claim): Answer {
  const { values, sets, pastClaims } = bot.memory;
  const { bluff, ifRight, ifWrong } = challengeStakes(bot, claim);
  const seenValue = claim.cards.map((card) => values[card]).find((value) => value !== null);
  const value = (claim.about === 'exchange' ? seenValue : claim.named) ?? null;
  const record = bluffRecord(pastClaims, claim.seat);
  return {
    kind,
    claimant: claim.seat,
    bluff,
    breakEven: ifWrong === 0 ? 0 : -ifWrong / (ifRight - ifWrong),
    blind: isBlindClaim(bot, claim),
    wanted: value === null ? null : { value, unseen: sets - values.filter((seen) => seen === value).length },
    record: { tested: record.length, bluffs: record.filter(Boolean).length },
  };
}
