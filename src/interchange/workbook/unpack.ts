import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { ok } from '../../engine/result';
import { MAX_BYTES } from '../limits';
import { type FileResult, refuseFile } from '../remarks';

/** So much is unpacked at a time. It can grow a thousandfold before its size is checked. */
const STEP = 16_384;

/**
 * The XML parts of an `.xlsx` file, by path. An archive that lists more than the limit is not unpacked at all, and one
 * that holds more than it lists is given up at once. It throws if the archive is damaged.
 */
export function unpackWorkbook(bytes: Uint8Array): FileResult<Record<string, Uint8Array>> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      total += originalSize;
      if (/^xl\/.*\.(xml|rels)$/.test(name)) sizes.set(name, originalSize);
      return false;
    },
  });
  if (total > MAX_BYTES) return refuseFile('too-large/unpacked', { megabytes: MAX_BYTES / 1e6 });
  if (!sizes.has('xl/workbook.xml')) return refuseFile('wrong-kind/not-xlsx');

  const parts = new Map<string, Uint8Array>();
  const archive = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || parts.has(file.name)) return;
    const part = new Uint8Array(size);
    parts.set(file.name, part);
    let length = 0;
    file.ondata = (error, chunk) => {
      if (error) throw error;
      // This throws if the part is larger than it was listed.
      part.set(chunk, length);
      length += chunk.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP)
    archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return ok(Object.fromEntries(parts));
}
