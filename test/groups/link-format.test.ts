import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { readInvitation, writeInvitation } from '../../src/features/groups/invitation/link';
import { nightLinks } from '../../src/features/groups/night/night-code';
import { readPixels } from '../../src/features/groups/scanner/read-code';
import { routeIn } from '../../src/features/groups/scanner/route-in';
import { toColumns } from '../../src/interchange/link/columns';
import { NIGHT_PAGE, readNightLink, withoutFacts, writeNightLink } from '../../src/interchange/link/night';
import { packLink, unpackLink } from '../../src/interchange/link/packing';
import { FORMAT_VERSION } from '../../src/records/schemas';
import { resultOf } from '../storage/rows';
import { pictureOf } from './code-picture';
import { NIGHT, playedNight, sentNight } from './played-night';

const APP = 'https://games.example.org/tableside/';
const SEEDED = { seed: 13, numRuns: 300 };

const rows = await playedNight(10);
const sent = sentNight(rows);
const route = writeNightLink(sent).value;
const link = APP + route;
const packed = unpackLink(NIGHT_PAGE, link).value;
const reasonFor = (text) => readNightLink(text).reason;
const linkOf = (json) => packLink(NIGHT_PAGE, json).value;

/** A link with a right length and check around any bytes, made without our writer. */
function linkAround(bytes) {
  const encoded = Buffer.from(bytes).toString('base64url');
  const body = encoded + createHash('sha256').update(encoded).digest('hex').slice(0, 8);
  return `${NIGHT_PAGE}/1/${body.length}/${body}`;
}

const linkOfColumns = (columns) => linkAround(deflateRawSync(JSON.stringify(columns)));

test('a link gives back the very records that it was made of', () => {
  expect(readNightLink(link)).toEqual({ ok: true, value: sent });
});

test('any JSON survives packing', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: 'binary' }), (json) => {
      const again = unpackLink('#/page', packLink('#/page', json).value);
      expect(JSON.stringify(again.value)).toBe(JSON.stringify(json));
    }),
    SEEDED,
  );
});

test('a link of version 1, as it was first written, still opens', () => {
  const { value } = readNightLink(
    '#/groups/night/1/255/o1MGNtM1NNI1tIBEDSQd4cnMCBGkDA0TAwWFkbGJqZm5hWViUnJKahooyackggo7cC2Sa4hCYKiGOA6ajN2KMlMSKxWcc0qTgGodwcY4peaBS2KM4sMI1aVYixDCKsCmIhcuuAsV0osURNBhFCu0Lk4gNsDLB0i5gHAwchkATevo-R2R0dHyuSWOjI4th6NkbXCMEczexKhBSgsgFyASHMRCaBkAjE1gnKCWA2A-thIAX97FlmljYwEacd626de',
  );
  expect(value.records.players.map(({ name }) => name)).toEqual(['Ada', 'Benedict']);
  expect(value.records.matches[0].result).toEqual(resultOf('m1', ['ada', 'ben']));
});

describe('a link as people paste it reads the same', () => {
  const wrapped = (width, between) => link.match(new RegExp(`.{1,${width}}`, 'g')).join(between);
  test.each([
    ['with words around it', `Here’s Friday! ${link} see you next week`],
    ['with a word straight after it', `${link}thanks`],
    ['in brackets, with a full stop', `(${link}).`],
    ['wrapped by a mail program', wrapped(72, '\r\n')],
    ['quoted in a reply', `> > ${wrapped(45, '\n> > ')}`],
    ['with spaces', wrapped(7, ' ')],
    ['with invisible breaks', `\u200e${wrapped(20, '\u200b\u00ad')}`],
    ['with spaces that a browser encoded', wrapped(60, '%20')],
    ['escaped as Markdown', link.replace(/[_-]/g, '\\$&')],
    ['percent-encoded', encodeURIComponent(link)],
    ['inside a redirector’s link', `https://out.example.org/?to=${encodeURIComponent(encodeURIComponent(link))}&id=7`],
    ['after a shortened copy', `${link.slice(0, 70)}… ${link}`],
    ['before a shortened copy', `${link} ${link.slice(0, 70)}…`],
  ])('%s', (_, pasted) => {
    expect(readNightLink(pasted)).toEqual({ ok: true, value: sent });
    expect(routeIn(pasted, APP)).toEqual({ ok: true, value: route });
  });
});

describe('a link is refused, with its cause,', () => {
  test('wherever it is cut off', () => {
    for (const length of range(route.length).slice(NIGHT_PAGE.length))
      for (const after of ['', '… Read more']) expect(reasonFor(route.slice(0, length) + after)).toBe('cut-off');
  });

  test('whichever character of its body is changed', () => {
    for (const at of range(route.length).slice(route.lastIndexOf('/') + 1))
      expect(reasonFor(route.slice(0, at) + (route[at] === 'a' ? 'b' : 'a') + route.slice(at + 1))).toBe('damaged');
  });

  test('if it, or the records in it, are newer', () => {
    expect(reasonFor(link.replace('/night/1/', '/night/2/'))).toBe('newer');
    expect(reasonFor(`${NIGHT_PAGE}/2/laid-out-another-way`)).toBe('newer');
    expect(reasonFor(linkOf({ format: FORMAT_VERSION + 1 }))).toBe('newer');
  });

  test('if it is too large, before or after unpacking', () => {
    expect(reasonFor(linkAround(new Uint8Array(50_000)))).toBe('too-large');
    expect(reasonFor(linkAround(deflateRawSync(Buffer.alloc(30_000_000, ' '))))).toBe('too-large');
    // One long text, used again and again.
    expect(reasonFor(linkOfColumns([['', [[5000], 'x'.repeat(100_000)], `0${'1'.repeat(5000)}`]]))).toBe('too-large');
  });

  test.each([
    ['a list that never ends', () => linkOfColumns([['', [[1e15]]]])],
    ['lists nested without end', () => linkOfColumns([['', [[1]], '0'.repeat(100_000)]])],
    ['a result with no seats', () => linkOf({ ...packed, matches: [{ ...packed.matches[0], result: { id: 'a' } }] })],
    ['a part of another match', () => linkOf({ ...packed, matches: [{ ...packed.matches[0], facts: rows.facts[1] }] })],
    ['one match twice', () => linkOf({ ...packed, matches: [packed.matches[0], packed.matches[0]] })],
    ['a match of another group', () => linkOf({ ...packed, groups: [{ id: 'other', name: '' }] })],
    [
      'a stamp that no edit could outrank',
      () => linkOf({ ...packed, players: [{ ...rows.players[0], stamps: { name: 'ffffffffffffffff-a' } }] }),
    ],
  ])('as damaged if it holds %s', (_, make) => {
    expect(reasonFor(make())).toBe('damaged');
  });
});

test('a link brings nothing but its night: no log, pack, memo, other night or stranger', () => {
  const [first, second] = packed.matches;
  const { value } = readNightLink(
    linkOf({
      ...packed,
      packs: [{ id: 'p', name: 'Pack', dilemmas: [], updatedAt: 0 }],
      memos: [{ id: 'lineup' }],
      players: [...packed.players, { id: 'zed', name: 'Zed', colour: 0, archived: false }],
      nights: [{ id: `2020-01-01@${sent.group}`, name: 'Another', note: '' }],
      matches: [
        { ...first, lines: [{ kind: 'undo' }] },
        { ...second, result: { ...second.result, night: '2020-01-01' } },
      ],
    }),
  );
  expect(value.records).toEqual({ ...sent.records, matches: [first] });
});

describe('the reader never throws', () => {
  const FAULTS = ['no-link', 'cut-off', 'damaged', 'too-large', 'newer'];
  const small = unpackLink(
    NIGHT_PAGE,
    writeNightLink(sentNight({ ...rows, results: rows.results.slice(0, 2) })).value,
  ).value;

  function expectAnswer(text) {
    const read = readNightLink(text);
    if (read.ok) expect(readNightLink(writeNightLink(read.value).value)).toEqual(read);
    else expect(FAULTS).toContain(read.reason);
    return read.ok;
  }

  test('on any text or bytes', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => !expectAnswer(`${NIGHT_PAGE}/${text}`)),
      SEEDED,
    );
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) => !expectAnswer(linkAround(bytes))),
      SEEDED,
    );
  });

  test('on compressed bytes that were changed or cut under a right check', () => {
    const bytes = deflateRawSync(JSON.stringify(toColumns(small)));
    const random = seededRandom(13);
    for (const at of range(bytes.length)) {
      expectAnswer(linkAround(Uint8Array.from(bytes).with(at, random(256))));
      expect(expectAnswer(linkAround(bytes.subarray(0, at))) && at < bytes.length - 2).toBe(false);
    }
  });

  test('on any value in any place of the records', () => {
    const places = (json) =>
      json instanceof Object ? Object.keys(json).flatMap((key) => [[json, key], ...places(json[key])]) : [];
    const opened = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.jsonValue({ maxDepth: 2 }), (place, value) => {
        const json = structuredClone(small);
        const all = places(json);
        const [parent, key] = all[place % all.length];
        parent[key] = value;
        opened.add(expectAnswer(linkOf(json)));
      }),
      SEEDED,
    );
    expect(opened).toEqual(new Set([true, false]));
  });
});

describe('the QR code', () => {
  test('of 10 matches for 8 players is read from a picture, and holds every result', () => {
    const { link: whole, code } = nightLinks(sent, APP);
    expect(whole).toBe(link);
    expect(readNightLink(readPixels(pictureOf(code))).value).toEqual(withoutFacts(sent));
  });

  test('of a small night is its whole link', () => {
    const links = nightLinks(sentNight({ ...rows, results: rows.results.slice(0, 2) }), APP);
    expect(links.code).toBe(links.link);
  });

  test('is left out of a night that no code holds, and the largest that is shown can be read', async () => {
    const long = await playedNight(30);
    const sizes = range(31).map((count) =>
      nightLinks(sentNight({ ...long, results: long.results.slice(0, count) }), APP),
    );
    expect(sizes.at(-1).code).toBeNull();
    expect(readNightLink(sizes.at(-1).link).value.records.matches).toHaveLength(30);
    const { code } = sizes.findLast((each) => each.code);
    expect(readPixels(pictureOf(code))).toBe(code);
  });

  test('and the link are refused for a night beyond the reader’s limits', () => {
    const night = { id: `${NIGHT}@${sent.group}`, name: '', note: 'Long. '.repeat(200_000) };
    expect(nightLinks({ ...sent, records: { ...sent.records, nights: [night] } }, APP)).toBeNull();
  });
});

describe('scanned text leads to', () => {
  const ROOM = 'K7QM2X'.padEnd(52, 'A');
  const invitation = { id: sent.group, name: 'Friday Club', key: 'ab'.repeat(32), relay: APP, players: rows.players };

  test('an invitation', () => {
    const invited = routeIn(`Join us: https://elsewhere.example.org/${writeInvitation(invitation).value}!`, APP);
    expect(readInvitation(invited.value).value).toEqual(invitation);
    expect(readInvitation(writeInvitation({ ...invitation, relay: 'javascript:1' }).value).reason).toBe('damaged');
  });

  test.each([
    [' k7q m2x\n', '#/join/K7QM2X'],
    [`Come: ${APP}#/join/${ROOM} now`, `#/join/${ROOM}`],
    [`http://localhost:8080/#/join/${ROOM}`, `#/join/${ROOM}`],
    [`https://relay.example.org/#/join/${ROOM}`, `#/join/${ROOM}/https%3A%2F%2Frelay.example.org%2F`],
    [`${APP}#/join/${ROOM}/https%3A%2F%2Frelay.example.org%2F`, `#/join/${ROOM}/https%3A%2F%2Frelay.example.org%2F`],
  ])('a room from %j', (text, to) => {
    expect(routeIn(text, APP)).toEqual({ ok: true, value: to });
  });

  test.each([
    ['https://menu.example.org/lunch', 'no-link'],
    [`${APP}#/settings`, 'no-link'],
    ['', 'no-link'],
    [`${APP}#/join/${ROOM.slice(0, 30)}`, 'cut-off'],
    [link.slice(0, 200), 'cut-off'],
  ])('nowhere from %j', (text, reason) => {
    expect(routeIn(text, APP)).toEqual({ ok: false, reason });
  });
});
