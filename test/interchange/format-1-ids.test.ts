import { beforeEach, expect, test } from 'vitest';
import { changesNothing } from '../../src/features/data/merge/plan';
import { Phone } from '../storage/phones';
import { people, resultOf } from '../storage/rows';

const FILE = 'date,game,Ada,Zoë\n2026-12-18,Go,1,2\n2026-12-18,Go,1,2\n';

// The ids that release 6923781 gives to the people and rows of FILE.
const ADA = 'ba2eaac6cffc5e3fdf5316be5d8e401b';
const ZOE = '134963433c7b4f552e9604884b0107d8';
const ROWS = ['e27058b545bcc823a8a082c54027609c', 'b2e3bbfdf6e520216cf10045dcf12959'];

let phone: Phone;

// Names, title, night and scores have all been edited since, so only the ids can match.
beforeEach(async () => {
  phone = await Phone.with(people(`${ADA}:Lovelace`, `${ZOE}:Zed`), {
    results: ROWS.map((id) => resultOf(id, [ADA, ZOE], { night: '2026-12-11' })),
  });
});

test('a file that was imported under format 1 adds nothing', async () => {
  expect(changesNothing(await phone.preview(FILE))).toBe(true);
});

test('a longer file adds only its new row, for the same two players', async () => {
  const { counts, mappings } = await phone.bringIn(`${FILE}2026-12-19,Go,5,6\n`);
  expect(counts).toMatchObject({ added: 1, duplicates: 2 });
  expect(mappings.map(({ identity }) => identity.id)).toEqual([ADA, ZOE]);
});
