// Files as other programs write them.
import { strToU8, zipSync } from 'fflate';

const escaped = (text) => String(text).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value, address) {
  if (value === null) return '';
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((value, at) => cellXml(value, `${String.fromCharCode(65 + at)}${index + 1}`));
  return `<row r="${index + 1}">${xml.join('')}</row>`;
}

/** The parts of an `.xlsx` file. Each sheet, by name, is rows of cells or the XML of its rows. */
export function workbookParts(sheets) {
  const names = Object.keys(sheets);
  const each = (xml) => names.map(xml).join('');
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${Array.isArray(rows) ? rows.map(rowXml).join('') : rows}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export const zipped = (parts) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 }),
  );

export const workbook = (sheets) => zipped(workbookParts(sheets));

/** The archive with another unpacked size listed for its last part. */
export function listedAs(archive, size) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(size, copy.lastIndexOf('PK\x01\x02') + 24);
  return copy;
}

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join('');

/** One page of BoardGameGeek's plays. */
export function bggPage(plays, { total = plays.length, page = 1 } = {}) {
  const xml = plays.map(({ game = 'Hill Farm', players = [], comments, ...play }) =>
    [
      `<play${attributes({ date: '2026-11-06', quantity: 1, length: 0, incomplete: 0, nowinstats: 0, location: '', ...play })}>`,
      `<item${attributes({ name: game })}><subtypes><subtype value="boardgame"/></subtypes></item>`,
      comments ? `<comments>${escaped(comments)}</comments>` : '',
      `<players>${players.map((player) => `<player${attributes({ username: '', score: '', win: 0, ...player })}/>`).join('')}</players>`,
      '</play>\n',
    ].join(''),
  );
  return `<?xml version="1.0" encoding="utf-8"?>\n<plays username="example" userid="1" total="${total}" page="${page}">\n${xml.join('')}</plays>\n`;
}

/** A BG Stats export. In a play, `seats` is like `Ada* Ben/1`: a star on a winner, and a team after a slash. */
export function bgStats(plays) {
  const names = ['Ada', 'Ben', 'Cleo', 'Dev', 'Automa'];
  const uuid = (kind, number) => `0000000${kind}-0000-4000-8000-${String(number).padStart(12, '0')}`;
  return JSON.stringify({
    players: names.map((name, id) => ({
      id,
      uuid: uuid(1, id),
      name,
      metaData: `{"isNpc":${Number(name === 'Automa')}}`,
    })),
    locations: [{ id: 1, name: 'The Anchor' }],
    games: [
      { id: 1, name: 'Hill Farm', highestWins: true, cooperative: false },
      { id: 2, name: 'Night Ferry', highestWins: true, cooperative: true },
    ],
    plays: plays.map(({ seats, scores = [], ...play }, number) => ({
      uuid: uuid(2, number),
      gameRefId: 1,
      playDate: `2026-11-06 20:${String(number).padStart(2, '0')}:00`,
      playerScores: (seats.match(/\S+/g) ?? []).map((seat, at) => ({
        playerRefId: names.indexOf(/\w+/.exec(seat)[0]),
        winner: seat.includes('*'),
        team: seat.split('/')[1],
        score: scores[at],
      })),
      ...play,
    })),
  });
}
