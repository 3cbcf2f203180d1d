import Papa from 'papaparse';
import type { Play } from '../play';
import { guardFormula } from './formulas';

const yesOrNo = (fact: boolean | undefined): string => (fact ? 'yes' : 'no');

/** The long layout. The byte-order mark makes Excel read it as UTF-8. */
export function writeCsv(plays: readonly Play[]): string {
  const fields = ['date', 'game', 'player', 'score', 'match', 'place', 'winner'];
  if (plays.some(({ players }) => players.some(({ guest }) => guest))) fields.push('guest');
  if (plays.some(({ ignored }) => ignored)) fields.push('ignored');
  const rows = plays.flatMap((play, index) =>
    play.players.map((player) => ({
      date: play.date,
      game: guardFormula(play.game),
      player: guardFormula(player.name),
      score: player.score,
      match: guardFormula(play.id ?? String(index + 1)),
      place: player.place,
      winner: yesOrNo(player.winner),
      guest: yesOrNo(player.guest),
      ignored: yesOrNo(play.ignored),
    })),
  );
  const quotes = (value: unknown): boolean => typeof value === 'string' && /[;\t]/.test(value);
  return `\ufeff${Papa.unparse({ fields, data: rows }, { quotes }).trimEnd()}\r\n`;
}
