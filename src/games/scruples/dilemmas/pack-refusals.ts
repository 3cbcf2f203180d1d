import type { MessageDescriptor } from '@lingui/core';
import type { Refused } from '../../../engine/result';

export const PACK_LIMITS = {
  megabytes: 100,
  dilemmas: 5000,
  characters: 500,
  /** Repeats do not count as dilemmas, so without this a huge file of them would be read to its end. */
  lines: 50_000,
} as const;

/** Each cause of a refusal, with the broader `reason` that `readPack` gives for it. */
const REASONS = {
  'file-too-big': 'too-big',
  'too-many-lines': 'too-many',
  'too-many-dilemmas': 'too-many',
  'line-too-long': 'too-long',
  'line-not-text': 'not-text',
  'no-dilemmas': 'empty',
  pdf: 'wrong-file',
  'rich-text': 'wrong-file',
  'document-or-zip': 'wrong-file',
  picture: 'wrong-file',
  markup: 'wrong-file',
  json: 'wrong-file',
  scores: 'wrong-file',
} as const;

export type PackCause = keyof typeof REASONS;

export interface PackRefusal {
  readonly reason: (typeof REASONS)[PackCause];
  readonly cause: PackCause;
  /** The line of the file at fault, counted from 1, and how it starts. */
  readonly line?: number;
  readonly start?: string;
}

export function refusePack(cause: PackCause, where: Pick<PackRefusal, 'line' | 'start'> = {}): Refused<PackRefusal> {
  return { ok: false, reason: REASONS[cause], cause, ...where };
}

/** Written without macros, so that `readPack` can give the English where no bundler runs. */
const MESSAGES: Record<PackCause, MessageDescriptor> = {
  'file-too-big': /*i18n*/ {
    id: 'pack.file-too-big',
    message: 'This file is larger than the limit of {megabytes, number} MB.',
  },
  'too-many-lines': /*i18n*/ {
    id: 'pack.too-many-lines',
    message: 'It has more than {lines, number} lines of text, the limit even with repeats.',
  },
  'too-many-dilemmas': /*i18n*/ {
    id: 'pack.too-many-dilemmas',
    message: 'A pack holds up to {dilemmas, number} dilemmas, and line {line, number} is one more. Split it in two.',
  },
  'line-too-long': /*i18n*/ {
    id: 'pack.line-too-long',
    message:
      'Line {line, number} (“{start}…”) is longer than the limit of {characters, number} characters. Put each dilemma on a line of its own.',
  },
  'line-not-text': /*i18n*/ {
    id: 'pack.line-not-text',
    message: 'Line {line, number} is not readable text. Save the pack as plain text (UTF-8).',
  },
  'no-dilemmas': /*i18n*/ {
    id: 'pack.no-dilemmas',
    message: 'There are no dilemmas in it.',
  },
  pdf: /*i18n*/ {
    id: 'pack.pdf',
    message: 'This is a PDF. Save it as plain text (.txt), with one dilemma a line.',
  },
  'rich-text': /*i18n*/ {
    id: 'pack.rich-text',
    message: 'This is a rich-text document. Save it as plain text (.txt), with one dilemma a line.',
  },
  'document-or-zip': /*i18n*/ {
    id: 'pack.document-or-zip',
    message:
      'This is a word-processor document, a spreadsheet or a zip file. Save it as plain text (.txt), with one dilemma a line.',
  },
  picture: /*i18n*/ {
    id: 'pack.picture',
    message: 'This is a picture. A pack is plain text, with one dilemma a line.',
  },
  markup: /*i18n*/ {
    id: 'pack.markup',
    message: 'This is a web page or XML. Save it as plain text (.txt), with one dilemma a line.',
  },
  json: /*i18n*/ {
    id: 'pack.json',
    message:
      'This is a JSON file, such as a backup or a BG Stats export. A pack is plain text, with one dilemma a line.',
  },
  scores: /*i18n*/ {
    id: 'pack.scores',
    message:
      'This is a spreadsheet of scores: line {line} has the headings “date” and “game”. A pack has one dilemma a line.',
  },
};

export function packMessage({ cause, line, start }: PackRefusal): MessageDescriptor {
  return { ...MESSAGES[cause], values: { ...PACK_LIMITS, line, start } };
}
