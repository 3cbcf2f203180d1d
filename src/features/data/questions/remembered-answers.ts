import * as v from 'valibot';
import { type Answers, AnswersSchema } from '../../../interchange/answers';
import type { Questions } from '../../../interchange/read-file';
import type { MemoKey, Memos } from '../../../storage/memos';
import { contentId } from '../merge/ids';

const FILES_REMEMBERED = 20;

/** The latest first. `shape` is a hash of a table's header, or of the names of a workbook's sheets. */
const REMEMBERED: MemoKey<{ shape: string; answers: Answers }[]> = {
  id: 'import-answers',
  schema: v.array(v.object({ shape: v.string(), answers: AnswersSchema })),
  fallback: [],
};

const hashOf = (parts: unknown): string => contentId(JSON.stringify(parts), () => false);

export function headerShape({ table }: Questions): string | undefined {
  return table && hashOf(['header', table.columns.map(({ title }) => title).filter(Boolean)]);
}

export function workbookShape({ sheets }: Questions): string | undefined {
  return sheets && hashOf(['sheets', sheets]);
}

export function recallAnswers(memos: Memos, shape: string | undefined): Answers | undefined {
  return memos.get(REMEMBERED).find((each) => each.shape === shape)?.answers;
}

export function rememberAnswers(memos: Memos, shape: string | undefined, answers: Answers): void {
  if (shape === undefined) return;
  const others = memos.get(REMEMBERED).filter((each) => each.shape !== shape);
  memos.set(REMEMBERED, [{ shape, answers }, ...others].slice(0, FILES_REMEMBERED));
}
