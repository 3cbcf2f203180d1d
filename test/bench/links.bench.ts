import { encode } from 'uqr';
import { choosePicture, copiedLink, pictureOfCode, SHARP } from '../browser/groups';
import { expect, test } from '../browser/room';
import { putRows } from '../browser/stored';
import { NIGHT, playedNight } from '../groups/played-night';
import { report, slowCpu } from './measure';

test('a night of 10 matches for 8 players, in one QR code', async ({ newPhone }) => {
  const [sender, receiver] = [await newPhone(SHARP), await newPhone()];
  await sender.open();
  await putRows(sender, await playedNight(10));
  await sender.reload();
  await sender.open(`#/groups/send/${NIGHT}`);
  const picture = await pictureOfCode(sender);
  const link = await copiedLink(sender);

  await receiver.open('#/groups/scan');
  await slowCpu(receiver.page);
  const start = performance.now();
  await choosePicture(receiver, picture);
  const matches = receiver.page.getByRole('list', { name: 'Matches' }).getByRole('listitem');
  await expect(matches.first()).toBeVisible();
  const milliseconds = performance.now() - start;

  const night = 'a night of 10 matches for 8 players';
  const code = receiver.page.url();
  report(`Matches read from a picture of one QR code, of ${night}`, await matches.count(), '', { atLeast: 10 });
  report(`Characters in the QR code of ${night}`, code.length, '', { atMost: 2953 });
  report('Squares along a side of that code', encode(code, { border: 0 }).size);
  report('From choosing its picture to the preview', milliseconds, 'ms');
  report('Characters in that night’s link, with the games’ own statistics', link.length);
});
