import * as v from 'valibot';

/** Crockford's base 32, which leaves out the letters that people misread. */
export const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

export const CODE_LENGTH = 6;

/** 256 bits, five to a character. */
const ID_LENGTH = 52;

function base32OfLength(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(new RegExp(`^[${ALPHABET}]{${length}}$`)));
}

export const RoomIdSchema = base32OfLength(ID_LENGTH);

export const CodeSchema = base32OfLength(CODE_LENGTH);

export function codeOf(room: string): string {
  return room.slice(0, CODE_LENGTH);
}

/** A code or id as people type it: in any case, with spaces or hyphens, with O for 0 and I or L for 1. */
export function readCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
}
