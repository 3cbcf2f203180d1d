/** Percent-encoding is undone this many times, as each redirector that a link passes through encodes it again. */
const ENCODINGS = 3;

/** Spaces and line breaks, invisible characters, the `>` of a quoted reply, and backslashes before `_` and `-`. */
const ADDED_BY_APPS = /[\s\p{Cf}>\\]/gu;

/** What follows each occurrence of `start` in text as people paste it, without what mail and chat apps have added. */
export function textAfter(start: string, pasted: string): string[] {
  let text = pasted.replace(ADDED_BY_APPS, '');
  for (let round = 0; round < ENCODINGS; round++)
    text = text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return text.replace(ADDED_BY_APPS, '').split(start).slice(1);
}
