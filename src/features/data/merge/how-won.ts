import { memoized } from '../../../engine/memoize';
import type { Play } from '../../../interchange/play';
import type { ReadPlays } from '../../../interchange/read-file';
import { leaning } from '../../../interchange/winners';
import { titleKey } from '../../../records/names';
import { OTHER_GAME, ownGame } from '../../../records/own-games';
import { kindFor, type Titles } from '../../../records/titles';
import { forEachInSlices } from '../long-jobs';
import { isOurId } from './ids';

/** A game that is not one of ours, and whose winners hang on which way its scores run. */
export interface UndecidedGame {
  readonly key: string;
  readonly title: string;
  readonly lowestWins: boolean;
}

/** A play as this phone takes it. */
export interface JudgedPlay extends Play {
  /** The id of one of our games, or that of the plain score sheet. `game` is its title, spelled one way for the file. */
  readonly gameId: string;
  readonly lowestWins: boolean;
}

interface FileTitle {
  readonly name: string;
  readonly own: ReturnType<typeof ownGame>;
  leaning: number;
  /** Some play of it leaves the winner to the scores. */
  open: boolean;
}

/**
 * Settles how each play is won. What was `chosen` in the preview comes first, then what a table says, then what the phone
 * knows of the title, and last what the file's winners suggest.
 */
export async function judgePlays(
  { kind, plays }: Pick<ReadPlays, 'kind' | 'plays'>,
  known: Titles,
  chosen: ReadonlyMap<string, boolean>,
): Promise<{ plays: JudgedPlay[]; undecidedGames: UndecidedGame[] }> {
  const keyOf = memoized(titleKey);
  const titles = new Map<string, FileTitle>();
  const titleOf = ({ game }: Play): FileTitle => {
    const title = titles.get(keyOf(game)) ?? { name: game, own: ownGame(game), leaning: 0, open: false };
    titles.set(keyOf(game), title);
    return title;
  };
  await forEachInSlices(plays, (play) => {
    const title = titleOf(play);
    title.open ||= !play.decided && play.kind !== 'none';
    title.leaning += leaning(play);
  });
  const lowestWins = (key: string, title: FileTitle, stated?: boolean): boolean =>
    title.own?.lowestWins ?? chosen.get(key) ?? stated ?? known.get(key)?.lowestWins ?? title.leaning > 0;

  const judged: JudgedPlay[] = [];
  await forEachInSlices(plays, (play) => {
    const [key, title] = [keyOf(play.game), titleOf(play)];
    // BG Stats and our own export say what kind each result is.
    const saysKind = kind === 'bgstats' || isOurId(play.id ?? '') || title.own;
    judged.push({
      ...(saysKind ? play : asKnown(play, known.get(key)?.kind)),
      game: title.own?.name ?? title.name,
      gameId: title.own?.id ?? OTHER_GAME,
      lowestWins: lowestWins(key, title, kind === 'table' ? play.lowestWins : undefined),
    });
  });
  const open = [...titles].filter(([, { own, open }]) => open && !own);
  return {
    plays: judged,
    undecidedGames: open.map(([key, title]) => ({ key, title: title.name, lowestWins: lowestWins(key, title) })),
  };
}

/** The play as its title is usually played, unless its winners say otherwise. */
function asKnown(play: Play, usual: Play['kind']): Play {
  const { players, decided, kind = 'individual' } = play;
  if (kind !== 'individual') return play;
  const winners = players.filter(({ winner }) => winner).length;
  const fareAlike = winners === 0 || winners === players.length;
  // No score tells whether the game was beaten.
  if (usual === 'cooperative' && !decided) return { ...play, kind: 'none' };
  if (usual === 'cooperative' && fareAlike) return { ...play, kind: kindFor({ kind: usual }, players.length) };
  const onlyWinners = players.every(({ score, place }) => score === null && !place);
  if (usual !== 'teams' || !decided || fareAlike || !onlyWinners || players.length < 3) return play;
  return { ...play, kind: usual, players: players.map((player) => ({ ...player, team: player.winner ? 0 : 1 })) };
}
