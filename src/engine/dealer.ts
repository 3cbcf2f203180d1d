import type { Vote } from './ballot';
import type { CharacterId } from './characters';
import type { Coach } from './coach';
import type { Random } from './random';
import type { EventOf, GameTypes, Schema } from './referee';
import type { Checked } from './result';
import type { Seat } from './table';

/** The types that one game's dealer works with. All but `hidden` and `memory` are plain JSON. */
export interface DeckTypes {
  /** What the dealer is given at the start, such as the cards in the box. It holds no secret. */
  readonly setup: unknown;
  readonly hidden: unknown;
  readonly seen: unknown;
  readonly secret: unknown;
  readonly move: unknown;
  readonly view: unknown;
  readonly memory: unknown;
  /** One way to decide, with the figures by which a coach explains it. */
  readonly choice: unknown;
  /** The cards that a coach shows beside a choice. */
  readonly coachView: unknown;
}

/** One fact in a match's log. `event` and `seen` are public; `secret` and `vote` never leave the table phone. */
export interface Entry<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** For the referee. Beside real cards people tap it; with a digital deck the dealer announces it. */
  readonly event?: EventOf<G>;
  /** What everyone saw the dealer do that the referee has no use for, such as a draw. */
  readonly seen?: D['seen'];
  readonly secret?: D['secret'];
  readonly vote?: Vote;
}

export function eventsOf<G extends GameTypes = GameTypes>(entries: readonly Entry<G>[]): EventOf<G>[] {
  return entries.flatMap(({ event }) => (event ? [event] : []));
}

/** What a dealer knows: the referee's public state, and the hidden cards. */
export interface DealerState<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly state: G['state'];
  readonly hidden: D['hidden'];
}

/** Chance and the time. Their results are written into entries, so replaying a log needs neither. */
export interface World {
  readonly random: Random;
  readonly now: number;
}

export type Viewer = Seat | 'table';

export const BOT_LEVELS = ['random', 'casual', 'expert'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot or a coach is told about one seat. */
export interface BotSight<D extends DeckTypes = DeckTypes> {
  readonly view: D['view'];
  readonly memory: D['memory'];
  readonly moves: readonly D['move'][];
}

interface Bots<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** What this seat has been shown so far. */
  memory(current: DealerState<G, D>, seat: Seat): D['memory'];
  /** Not called for the `random` level, which picks any legal move. */
  choose(level: Exclude<BotLevel, 'random'>, sight: BotSight<D>, random: Random, character?: CharacterId): D['move'];
  /** The move that anyone with this sight would make, so that a person need not be asked for it. */
  obviousMove?(sight: BotSight<D>): D['move'] | null;
  /** How a bot votes on the open ballot. */
  vote?(state: G['state']): Vote;
  /** What a simulation counts in a finished match besides wins and moves, by name. */
  countsOf?(state: G['state']): Readonly<Record<string, number>>;
}

/** Holds the hidden cards, takes moves, and announces to the referee what people would have tapped. */
export interface Dealer<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  /** Parsing `{}` gives the defaults. */
  readonly setup: Schema<D['setup']>;
  readonly seen: Schema<D['seen']>;
  readonly secret: Schema<D['secret']>;
  readonly move: Schema<D['move']>;
  readonly bots?: Bots<G, D>;
  readonly coach?: Coach<G, D>;
  /** The hidden state before any shuffle. The shuffle and the deal come later, as entries. */
  start(state: G['state'], setup: D['setup']): D['hidden'];
  /** What the dealer does by itself, such as dealing or rolling. It is called until it has nothing to add. */
  next(current: DealerState<G, D>, world: World): readonly Entry<G, D>[];
  /** The seats that have moves. Voters are not among them: the referee's ballot lists those. */
  waitingFor(current: DealerState<G, D>): readonly Seat[];
  moves(current: DealerState<G, D>, seat: Seat): readonly D['move'][];
  /** Whether this seat's moves need a view that the others must not see. */
  isPrivate(current: DealerState<G, D>, seat: Seat): boolean;
  /** Whether this seat's view shows anything that the table's does not. Left out, it always does. */
  hasSecret?(current: DealerState<G, D>, seat: Seat): boolean;
  play(
    current: DealerState<G, D>,
    seat: Seat,
    move: D['move'],
    world: World,
  ): Checked<G['reason'], readonly Entry<G, D>[]>;
  /** Whether people may still tap this event themselves: a clock, a ballot, leaving between turns. */
  admits(current: DealerState<G, D>, event: EventOf<G>): Checked<G['reason']>;
  /** Sees every entry, tapped ones too. `after` is the referee's state with the entry's event applied. */
  apply(before: DealerState<G, D>, entry: Entry<G, D>, after: G['state']): D['hidden'];
  /** Whether anyone learnt of a hidden card or a roll by this entry, so that undoing it needs the table's consent. */
  reveals(entry: Entry<G, D>): boolean;
  /** Built from named fields, never by filtering the hidden state. */
  view(current: DealerState<G, D>, viewer: Viewer): D['view'];
}
