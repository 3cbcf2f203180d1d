import type { PlainRole } from '../answers';

/** The titles that make a column's role obvious, the likeliest first. People are asked about any others. */
const TITLES = {
  date: 'date playdate dateplayed playedon gamedate datum fecha night gamenight day when',
  game: 'game gamename gametitle boardgame gameplayed spiel jeu juego spel',
  player: 'player playername name spieler joueur jugador speler',
  players: 'players playernames whoplayed participants',
  score: 'score points finalscore totalscore scores pts punkte puntos punten',
  match: 'match matchid playid matchno matchnumber',
  place: 'place rank position placing platz',
  winner: 'winner winners won iswinner sieger gewinner',
  team: 'team',
  minutes: 'minutes mins duration length playtime',
  location: 'location venue where',
  note: 'note notes comment comments',
} satisfies Partial<Record<PlainRole, string>>;

/** Titles that may number the matches, or only the rows. */
export const GAME_NUMBER = /^(game(no|nr|num|number|id)|partie|id)$/;

type TitledRole = keyof typeof TITLES;

const TITLED_ROLES = Object.keys(TITLES).filter((key): key is TitledRole => key in TITLES);

/** Without case, spacing, punctuation or a remark in brackets. Signs stay, or `=SUM(A1)` would pass for a sum. */
export function columnKey(title: string): string {
  return title
    .toLowerCase()
    .replaceAll('#', 'no')
    .replace(/[([][^()[\]]*[)\]]|[^\p{L}\p{N}=+@]/gu, '');
}

/** For each role that a title stands for, the position of the likeliest. */
export function titledColumns(titles: readonly string[]): Map<TitledRole, number> {
  const keys = titles.map(columnKey);
  const columns = new Map<TitledRole, number>();
  for (const role of TITLED_ROLES) {
    const title = TITLES[role].split(' ').find((known) => keys.includes(known));
    if (title) columns.set(role, keys.indexOf(title));
  }
  return columns;
}
