import type { Ballot } from '../../../engine/ballot';
import { range, sum } from '../../../engine/lists';
import { isPresent, othersFrom, type Seat, startTable, type Table } from '../../../engine/table';
import { cardsOf, HIGHEST_CARD, without } from './cards';
import type { Claim, MeldPlay, Play, ScrummyEvent, Stalemate } from './events';
import { type Options, passesWithoutVote } from './options';

export interface TableMeld {
  readonly id: number;
  readonly owner: Seat;
  /** With its lay-offs so far. */
  readonly meld: Claim;
  /** Cards that score but do not fit: the players overruled a refusal, or the meld was corrected after they were laid. */
  readonly strays: readonly number[];
  /** These are lay-offs alone: their meld was struck out, or its verdict was corrected to a rejection. */
  readonly meldRemoved?: true;
}

export interface Proposal {
  readonly play: Play;
  readonly ballot: Ballot;
}

export interface Verdict {
  readonly play: Play;
  readonly accepted: boolean;
}

export interface State {
  readonly table: Table;
  readonly options: Options;
  /** How many turns are over. */
  readonly turns: number;
  /** Null until this turn's roll is known. */
  readonly roll: number | null;
  readonly melds: readonly TableMeld[];
  /** By seat: a joiner's starting points, and points entered without their cards. */
  readonly extraPoints: readonly number[];
  /** Whether any of those were entered in the lighter way, which records no melds. */
  readonly scoresOnly: boolean;
  readonly proposal: Proposal | null;
  /** What the judges have decided this turn. */
  readonly verdicts: readonly Verdict[];
  /** Every play that reached the table, as it was made. */
  readonly plays: readonly Play[];
  readonly rejected: readonly MeldPlay[];
  /** How often each number came up, from 1. */
  readonly rolls: readonly number[];
  readonly ending: 'target' | Stalemate | null;
}

export function start(seats: number, starter: Seat, options: Options): State {
  return {
    table: startTable(seats, starter),
    options,
    turns: 0,
    roll: null,
    melds: [],
    extraPoints: range(seats).fill(0),
    scoresOnly: false,
    proposal: null,
    verdicts: [],
    plays: [],
    rejected: [],
    rolls: range(HIGHEST_CARD).fill(0),
    ending: null,
  };
}

export function cardsIn({ meld, strays }: TableMeld): number[] {
  return [...meld.cards, ...strays];
}

export function scores({ melds, extraPoints }: State): number[] {
  const points = [...extraPoints];
  for (const { owner, meld, strays } of melds) points[owner] = (points[owner] ?? 0) + sum(meld.cards) + sum(strays);
  return points;
}

/** Those who can lose the match, clockwise: everyone still playing, and anyone who left at or past the target. */
export function contenders(state: State): Seat[] {
  const { table, options } = state;
  const points = scores(state);
  return table.order.filter((seat) => isPresent(table, seat) || (points[seat] ?? 0) >= options.target);
}

/** Among the contenders. */
export function highestScore(state: State): number {
  const points = scores(state);
  return Math.max(0, ...contenders(state).map((seat) => points[seat] ?? 0));
}

export function targetReached(state: State): boolean {
  return highestScore(state) >= state.options.target;
}

export function findTableMeld(state: State, id: number): TableMeld | undefined {
  return state.melds.find((laid) => laid.id === id);
}

/** A rejected meld keeps its id, because the verdict may be corrected. */
export function nextMeldId({ melds, rejected }: State): number {
  return Math.max(-1, ...[...melds, ...rejected].map(({ id }) => id)) + 1;
}

/** The deck's cards that are not on the table. */
export function cardsNotLaid(state: State): number[] {
  return without(cardsOf(state.options.deck), state.melds.flatMap(cardsIn));
}

/** Everyone but the player and the one who would get the cards. */
export function judgesOf(table: Table, { seat, to }: Pick<Play, 'seat' | 'to'>): Seat[] {
  return othersFrom(table, seat).filter((judge) => judge !== to);
}

export function claimNeedsVote({ strictness }: Options, claim: Claim): boolean {
  return claim.pattern === 'invented' || !passesWithoutVote(strictness, claim.tier);
}

export function needsVote(state: State, play: Play): boolean {
  if (play.type === 'melded') return claimNeedsVote(state.options, play.meld);
  return findTableMeld(state, play.id)?.meld.pattern === 'invented';
}

/** The event that makes a play: the play itself, or its proposal to the judges. */
export function eventFor(state: State, play: Play): ScrummyEvent {
  return needsVote(state, play) ? { type: 'proposed', play } : play;
}
