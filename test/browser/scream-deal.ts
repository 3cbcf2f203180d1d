import { databaseOf, putRows } from './stored';

/** Restacks the opening deal of the one match on this phone. Each campsite's first card is face up; the discard is a 2. */
export async function dealFrom(phone, campsites, deck) {
  await phone.saved();
  const [deal] = (await databaseOf(phone.page)).lines;
  deal.line.entries[0].secret = [...campsites.flat(), 2, ...deck];
  await putRows(phone, { lines: [deal] });
  await phone.reload();
}
