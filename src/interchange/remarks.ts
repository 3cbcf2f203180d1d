import type { Refusal, Refused, Result } from '../engine/result';
import type { Answers } from './answers';
import type { COSTS } from './messages/costs';
import type { REFUSALS } from './messages/refusals';
import type { WARNINGS } from './messages/warnings';

export type RefusalCode = (typeof REFUSALS)[number]['id'];
export type WarningCode = (typeof WARNINGS)[number]['id'];
export type Cost = (typeof COSTS)[number]['id'];

/** Rows of a table or plays of an export, counted from 1. */
export interface FileLocation {
  readonly unit: 'rows' | 'plays';
  /** The first few, of `count` in all. */
  readonly numbers: readonly number[];
  readonly count: number;
}

export type RemarkValues = Readonly<Record<string, string | number | FileLocation>>;

/** What a reader says about a file: the id of a message, and its values. It can be posted from a worker. */
export interface Remark {
  readonly code: RefusalCode | WarningCode;
  readonly values: RemarkValues;
  /** Of a fault that spoils only part of the file: what was done about it. */
  readonly cost?: Cost;
}

export interface FileRefusal extends Refusal, Remark {
  /** The answer with which the file could be read. */
  readonly needs?: keyof Answers;
}

export type RefusedFile = Refused<FileRefusal>;

export type FileResult<T> = Result<T, FileRefusal>;

export interface Language {
  translate(id: string, values: Record<string, unknown>): string;
  listOf(items: readonly string[]): string;
}

const LONGEST_EXCERPT = 40;

export function refuseFile(code: RefusalCode, values: RemarkValues = {}): RefusedFile {
  return { ok: false, reason: code.replace(/\/.*/, ''), code, values };
}

export function askFor(needs: keyof Answers, code: RefusalCode, values: RemarkValues = {}): RefusedFile {
  return { ...refuseFile(code, values), needs };
}

export function atRow(number: number): FileLocation {
  return { unit: 'rows', numbers: [number], count: 1 };
}

export function atPlay(number: number): FileLocation {
  return { unit: 'plays', numbers: [number], count: 1 };
}

/** The remark as a sentence. Text from the file is cut short. */
export function wordRemark({ code, values, cost }: Remark, language: Language): string {
  const worded = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'object') return [name, wordLocation(value, language)];
    const isLong = typeof value === 'string' && value.length > LONGEST_EXCERPT;
    return [name, isLong ? `${value.slice(0, LONGEST_EXCERPT)}…` : value];
  });
  const sentence = language.translate(code, Object.fromEntries(worded));
  return cost ? language.translate(cost, { fault: sentence }) : sentence;
}

function wordLocation({ unit, numbers, count }: FileLocation, language: Language): string {
  const more = count > numbers.length ? [language.translate('more-numbers', { count: count - numbers.length })] : [];
  return language.translate(unit, { count, numbers: language.listOf([...numbers.map(String), ...more]) });
}
