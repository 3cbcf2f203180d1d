import { expect, test } from 'vitest';
import { readPlaysFile } from '../../src/interchange';
import { readingsOf } from '../../src/interchange/dates';
import { bytes } from './files';

const TABLES = {
  es: 'Fecha;Juego;Jugador;Puntuación;Puesto;Ganador;Equipo;Minutos;Ubicación;Nota',
  de: 'Datum;Spiel;Spieler;Punkte;Platz;Gewonnen;Mannschaft;Minuten;Ort;Notiz',
  fr: 'Date;Jeu;Joueur;Score;Classement;Gagnant;Équipe;Durée;Lieu;Remarque',
};
const CELLS = { es: ['1.º', '2.º', 'sí', 'no'], de: ['1.', '2.', 'ja', 'nein'], fr: ['1er', '2e', 'oui', 'non'] };

test.each(Object.keys(TABLES))('our own headers are understood in %s, with no question', async (language) => {
  const [first, second, yes, no] = CELLS[language];
  const date = new Intl.DateTimeFormat(language, { dateStyle: 'long' }).format(new Date(2026, 7, 1));
  const rows = [`${date};Skat;Ada;12,5;${first};${yes};A;45;Bar;Hi`, `${date};Skat;Ben;3;${second};${no};B;45;Bar;`];
  const { value } = await readPlaysFile(bytes([TABLES[language], ...rows].join('\n')));
  expect(value.warnings).toEqual([]);
  expect(value.table.columns.map(({ role }) => role).join(' ')).toBe(
    'date game player score place winner team minutes location note',
  );
  expect(value.plays).toMatchObject([
    {
      ...{ date: '2026-08-01', game: 'Skat', minutes: 45, location: 'Bar', note: 'Hi' },
      players: [
        { name: 'Ada', score: 12.5, place: 1, winner: true },
        { name: 'Ben', score: 3, place: 2, winner: false },
      ],
    },
  ]);
});

const STYLES = [
  { dateStyle: 'full' },
  { dateStyle: 'long' },
  { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' },
];

test.each(['en-GB', 'es', 'de', 'fr'])(
  'every month and weekday is read as %s writes it, with or without accents',
  (language) => {
    for (const style of STYLES) {
      for (let month = 0; month < 12; month++) {
        const date = new Date(Date.UTC(2026, month, 1 + month));
        const text = new Intl.DateTimeFormat(language, { ...style, timeZone: 'UTC' }).format(date);
        for (const written of [text, text.normalize('NFD').replace(/\p{M}/gu, '')])
          expect(readingsOf(written).dmy, written).toBe(date.toISOString().slice(0, 10));
      }
    }
  },
);

test.each([
  ['1er mars 2026', '2026-03-01'],
  ['3. Mrz 2026', '2026-03-03'],
  ['mar. 3 mars 2026', '2026-03-03'],
  ['Mar 3 2026', '2026-03-03'],
  ['marzo de 2026', '2026-03-01'],
])('%s is %s', (written, date) => expect(readingsOf(written).dmy).toBe(date));
