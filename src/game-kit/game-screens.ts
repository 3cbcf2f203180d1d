import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { DeckTypes } from '../engine/dealer';
import type { Progress } from '../engine/progress';
import type { Random } from '../engine/random';
import type { EventOf, GameTypes, Schema } from '../engine/referee';
import type { CommonReason, Problem, Result } from '../engine/result';
import type { Seat } from '../engine/table';
import type { Sitter } from '../records/schemas';
import type { Store } from '../storage/store';
import type { Person } from '../ui/person';
import type { Award } from './awards';
import type { BotStyles, Feeling } from './bot-talk';
import type { CoachScreens } from './coach/coach-screens';
import type { Lesson } from './lesson';
import type { DeckMatch, Names, Onlooker, TableMatch } from './match-props';
import type { BallotSides } from './SecretBallot';

// Components are declared as methods, so that one game's screens fit the registry's wider types. Those that take
// options are properties, which TypeScript checks strictly, so that they fit only through `anyScreens`.

export type Accent = 'gold' | 'violet' | 'teal' | 'orange';

/** Why something was refused, in the game's words. `section` is the id of a `RulesSection` on its rules page. */
export interface Explanation {
  readonly text: string;
  readonly section?: string;
}

/** Whom and what number a refusal is about, where its wording needs them. */
export interface RefusalDetails {
  readonly player: string;
  readonly number: number;
}

/** The referee's state after a step. The first moment is the start, with no events. */
export interface Moment<G extends GameTypes = GameTypes> {
  readonly events: readonly EventOf<G>[];
  readonly state: G['state'];
}

export interface OptionsProps<Options> {
  readonly options: Options;
  readonly seats: number;
  onChange(options: Options): void;
}

export interface SetupProps<Options> extends OptionsProps<Options> {
  readonly digital: boolean;
  readonly lineup: readonly Sitter[];
}

export interface CorrectionProps<G extends GameTypes = GameTypes> {
  readonly event: EventOf<G>;
  /** The match just before the event. */
  readonly before: Onlooker<G>;
  onSave(event: EventOf<G>): void;
}

export interface GuestProps<G extends GameTypes = GameTypes> {
  /** As on the table phone, so that the same keypads serve. Only the table phone can `correct`. */
  readonly match: TableMatch<G>;
  readonly seat: Seat;
  /** Whether the referee's `ownTurn` gives this seat an occasion. */
  readonly mayEnter: boolean;
  /** The buttons for this seat's calls, if it has any. */
  readonly calls: ComponentChildren;
  /** The whole screen for a guest who has nothing to enter: the game's `Board`, with their chips or calls. */
  readonly board: ComponentChildren;
}

/** What a match of one game needs on screen. Table and ballot events and their refusals are worded for it. */
export interface MatchScreens<G extends GameTypes = GameTypes> {
  /** Shown on the set-up screen itself: what a table settles each time, or guidance for its size. */
  readonly Setup?: (props: SetupProps<G['options']>) => ComponentChildren;
  /** Completes the options with what depends on who plays, when Start is tapped. */
  readonly optionsAtStart?: (options: G['options'], lineup: readonly Sitter[], store: Store) => G['options'];
  /** Keeps what the game wants of these options for later matches: at Start, and when they change from `before`. */
  readonly remember?: (options: G['options'], lineup: readonly Sitter[], store: Store, before?: G['options']) => void;
  /** The house rules, in a dialog. */
  readonly HouseRules: (props: OptionsProps<G['options']> & { readonly digital: boolean }) => ComponentChildren;
  /** The house rules in a line: "5 cards · 30 s clocks". */
  readonly summarise: (options: G['options'], digital: boolean) => string;
  /** The match beside real cards, inside a `MatchScreen`. */
  Table(props: { readonly match: TableMatch<G> }): ComponentChildren;
  /** Changes the options during a match or after it. The menu offers it. */
  OptionsDialog?(props: { readonly match: TableMatch<G>; readonly onClose: () => void }): ComponentChildren;
  /** What the Players dialog calls `turn-handed`, where there is something to hand over but it is nobody's turn. */
  handOverLabel?(state: G['state'], seat: number): string | null;
  /** Whether someone who stays would win or lose for this seat, if it left. */
  hasPartners?(state: G['state'], seat: number): boolean;
  /** A way to play beside real cards with fewer taps. `state.table.lighter` says when it is in use. */
  lighterWay?(): { readonly name: string; readonly note: string };
  /** A few words to say aloud after a step, such as "Ben, nine", or null for silence. */
  spokenCall?(step: Moment<G>, before: G['state'], name: Names): string | null;
  /** The public picture with no buttons, for watchers and guests. */
  Board(props: { readonly match: Onlooker<G> }): ComponentChildren;
  /** The public picture on a television, made of the parts in `television/`. */
  Television(props: { readonly match: Onlooker<G> }): ComponentChildren;
  /** A seated guest's phone beside real cards, for a game whose referee has an `ownTurn`. Otherwise it shows `Board`. */
  Guest?(props: GuestProps<G>): ComponentChildren;
  Chart(props: { readonly match: Onlooker<G>; readonly moments: readonly Moment<G>[] }): ComponentChildren;
  /** A score with its unit: "3 cards left". */
  scoreText(score: number): string;
  /** A line under a name on the result screen: "Big Loser". */
  resultNote?(state: G['state'], seat: number): string | null;
  /** The game's own awards for one night's matches. */
  awards?(matches: readonly PlayedMatch[], name: (player: string) => string): Award[];
  /** A button under the result on the table phone, such as a tie-break. */
  ResultAction?(props: { readonly match: TableMatch<G> }): ComponentChildren;
  /** The event as a line of the log; null leaves it to the common wording, or out. */
  describe(event: EventOf<G>, before: G['state'], name: Names): string | null;
  /** Every reason of the game's own in words, and any common one that it words in its own way. */
  refusals(about: RefusalDetails): Record<G['reason'], Explanation> & Partial<Record<CommonReason, Explanation>>;
  /** The button for one of the referee's calls on a guest's phone. */
  callLabel?(id: string): string;
  /** The two chips on a guest's phone. Every game with a ballot gives them; its `Board` says what the vote is about. */
  ballotSides?(): BallotSides;
  /** Whether the log offers to correct or strike out the step that holds this event. */
  isCorrectable(event: EventOf<G>): boolean;
  /** What takes the place of an event that is struck out, where earlier steps would otherwise be left unfinished. */
  struckOut?(event: EventOf<G>): EventOf<G> | null;
  /** The content of the dialog in which an event is corrected. */
  Correction(props: CorrectionProps<G>): ComponentChildren;
}

export interface FinalScreenProps<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes> {
  readonly match: Onlooker<G>;
  readonly view: D['view'];
  readonly showResult: () => void;
}

/** What a digital deck adds. `Choices` is what the group picks at set-up, and is remembered. */
export interface DeckScreens<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes, Choices = unknown> {
  /** Parsing `{}` gives the defaults. */
  readonly choices: Schema<Choices>;
  /** Shown among the house rules. */
  DeckRules(props: OptionsProps<Choices>): ComponentChildren;
  /** The choices in a line, for the set-up screen; empty for the usual ones. */
  readonly summarise?: (choices: Choices, store: Store) => string;
  /** Turns the choices into the dealer's set-up as a match starts, or says why it cannot start. */
  readonly prepare: (
    choices: Choices,
    options: G['options'],
    seats: number,
    store: Store,
  ) => Promise<Result<D['setup'], Problem>>;
  /** The match, inside a `MatchScreen`, on the table phone and on guests' phones alike. */
  Deck(props: { readonly match: DeckMatch<G, D> }): ComponentChildren;
  /** The table's view on a television. */
  Television(props: { readonly match: DeckMatch<G, D> }): ComponentChildren;
  readonly coach: CoachScreens<G, D>;
  /** Shows the move that has just ended the match, before the result; null goes straight there. It may use no hooks. */
  finalScreen?(props: FinalScreenProps<G, D>): ComponentChildren;
  /** For a game with bots. */
  botStyles?(): BotStyles;
  /** Who might remark on a public event. Most events move nobody. */
  feelings?(event: EventOf<G>): Feeling[];
  /** What everyone saw, as a line of the log; null leaves it out. */
  narrate(seen: D['seen'], name: Names): string | null;
  /** For Undo, which must name even a move that the log leaves out. */
  nameSmallMove?(seen: D['seen'], name: Names): string | null;
}

/** One finished match, for a game's own statistics. */
export interface PlayedMatch {
  readonly id: string;
  readonly night: string;
  /** By seat; null for guests, bots and players who are filtered out. */
  readonly players: readonly (string | null)[];
  /** Straight from storage: parse it, and leave out what does not fit. */
  readonly facts: unknown;
}

/** A chart of a game's own statistics has rows for this many players: those who played most. History says so. */
export const MOST_CHARTED = 12;

export interface StatisticsProps {
  readonly matches: readonly PlayedMatch[];
  person(player: string): Person;
}

/** Makes up facts that fit these final scores, for History's sample year. `knack` is by seat, from 0 to 5. */
type SampleFacts = (scores: readonly number[], knack: readonly number[], random: Random) => unknown;

/** One of the few cards that teach a game to a table. */
export interface TeachingCard {
  readonly title: string;
  /** To be read aloud. */
  readonly text: string;
  readonly picture: ComponentChildren;
}

interface GameRules {
  /** The body of the rules page, made of `RulesSection`s. */
  Rules(): ComponentChildren;
  teachingCards?(): TeachingCard[];
  lesson?(): Lesson;
}

export interface Tool {
  /** Its route is `#/tools/<id>`. */
  readonly id: string;
  name(): string;
  blurb(): string;
  readonly Icon: LucideIcon;
  /** A whole `Screen`. `path` is the rest of the route. */
  load(): Promise<(props: { readonly path: readonly string[] }) => ComponentChildren>;
}

/** What the app needs of a game before it is opened. It is part of the first screen, so all else loads on demand. */
export interface GameScreens<G extends GameTypes = GameTypes, D extends DeckTypes = DeckTypes, Choices = unknown> {
  readonly id: string;
  readonly accent: Accent;
  /** "dilemmas and lies" */
  blurb(): string;
  /** Where a match stands, on Home and on a guest's phone: "Round 2 of 3". */
  caption(progress: Progress, name: Names): string;
  /** The picture on its Home tile. A game with none gets a plain row. */
  Art?(): ComponentChildren;
  readonly tools: readonly Tool[];
  loadMatch(): Promise<MatchScreens<G>>;
  loadDeck?(): Promise<DeckScreens<G, D, Choices>>;
  loadRules(): Promise<GameRules>;
  loadStatistics?(): Promise<(props: StatisticsProps) => ComponentChildren>;
  loadSampleFacts?(): Promise<SampleFacts>;
}
