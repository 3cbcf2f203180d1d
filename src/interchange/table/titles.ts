import type { PlainRole } from '../answers';

/** The titles that make a column's role obvious, the likeliest first. People are asked about any others. */
const TITLES = {
  date: 'date playdate dateplayed playedon gamedate datum fecha night gamenight abend noche soiree day dia jour when',
  game: 'game gamename gametitle boardgame gameplayed spiel jeu juego spel',
  player: 'player playername spieler spielerin joueur joueuse jugador jugadora speler name nom nombre',
  players: 'players playernames whoplayed participants mitspieler teilnehmer joueurs jugadores participantes',
  score: 'score points finalscore totalscore scores pts punkte punktzahl puntos puntuacion puntaje punten',
  match: 'match matchid playid matchno matchnumber',
  place: 'place rank position placing platz platzierung rang classement puesto posicion lugar',
  winner:
    'winner winners won iswinner sieger gewinner gewonnen sieg gagnant gagnants vainqueur victoire ganador ganadores victoria',
  team: 'team mannschaft equipe equipo',
  minutes: 'minutes mins duration length playtime minuten dauer duree minutos duracion',
  location: 'location venue where ort lieu ubicacion sitio',
  note: 'note notes comment comments notiz notizen kommentar remarque commentaire nota notas comentario',
} satisfies Partial<Record<PlainRole, string>>;

/** Titles that may number the matches, or only the rows. */
export const GAME_NUMBER = /^(game(no|nr|num|number|id)|partie|partida|id)$/;

type TitledRole = keyof typeof TITLES;

const TITLED_ROLES = Object.keys(TITLES).filter((key): key is TitledRole => key in TITLES);

/** Without case, accents, spacing, punctuation or a remark in brackets. Signs stay, or `=SUM(A1)` would pass for a sum. */
export function columnKey(title: string): string {
  return title
    .toLowerCase()
    .normalize('NFD')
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
