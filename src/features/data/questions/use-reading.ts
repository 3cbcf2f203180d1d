import { useEffect, useRef, useState } from 'preact/hooks';
import type { Answers } from '../../../interchange/answers';
import type { FileReading, Questions } from '../../../interchange/read-file';
import { askFor } from '../../../interchange/remarks';
import { useStore } from '../../../ui/services';
import { readInWorker } from '../read-in-worker';
import { headerShape, recallAnswers, rememberAnswers, workbookShape } from './remembered-answers';

/** So that a file is not read again for every letter that is typed. */
const PAUSE_MS = 150;

export interface Reading {
  /** The latest that has come, which may be for earlier answers. */
  readonly result: FileReading | undefined;
  readonly isCurrent: boolean;
  readonly answers: Answers;
  /** The answers were given for an earlier file with this header. */
  readonly remembered: boolean;
  answer(change: Answers): void;
  /** Another sheet has other columns, so the other answers are dropped. */
  chooseSheet(sheet: string): void;
}

export function questionsOf(result: FileReading): Questions {
  if (!result.ok) return result;
  return result.value.kind === 'backup' ? {} : result.value;
}

/** Reads files again whenever the answers change. It starts from those that were given for the same header before. */
export function useReading(files: readonly File[]): Reading {
  const { memos, players } = useStore();
  const [answers, setAnswers] = useState<Answers>({});
  const [read, setRead] = useState<{ result: FileReading; answers: Answers }>();
  const [remembered, setRemembered] = useState(false);
  const mayRecall = useRef(true);

  /** The sheet comes first, as the header depends on it. */
  function recalled(questions: Questions): Answers | undefined {
    const { sheet } = answers.sheet === undefined ? (recallAnswers(memos, workbookShape(questions)) ?? {}) : {};
    if (sheet !== undefined) return { sheet };
    mayRecall.current = false;
    const earlier = recallAnswers(memos, headerShape(questions));
    setRemembered(earlier !== undefined);
    return earlier && { ...earlier, sheet: questions.sheet };
  }

  useEffect(() => {
    const reading = new AbortController();
    async function readFiles(): Promise<void> {
      const names = players.rows.peek().map(({ name }) => name);
      const result = await readInWorker(files, { answers, names }, reading.signal);
      if (reading.signal.aborted) return;
      const earlier = mayRecall.current ? recalled(questionsOf(result)) : undefined;
      if (earlier) setAnswers(earlier);
      else setRead({ result, answers });
    }
    const timer = read && !mayRecall.current ? setTimeout(readFiles, PAUSE_MS) : void readFiles();
    return () => {
      clearTimeout(timer);
      reading.abort();
    };
  }, [files, answers]);

  const questions = read ? questionsOf(read.result) : {};
  return {
    result: read?.result,
    isCurrent: read?.answers === answers,
    answers,
    remembered,
    answer(change) {
      const changed = { ...answers, sheet: questions.sheet, ...change };
      setAnswers(changed);
      // Which way the scores run is remembered with the title.
      const { sheet: _, lowestWins: __, ...ofHeader } = changed;
      if (Object.keys(ofHeader).length > 0) rememberAnswers(memos, headerShape(questions), ofHeader);
    },
    chooseSheet(sheet) {
      mayRecall.current = true;
      setAnswers({ sheet });
      // The columns of the sheet before must not be answered for this one.
      if (read) setRead({ ...read, result: { ...askFor('sheet', 'which-sheet'), sheets: questions.sheets } });
      rememberAnswers(memos, workbookShape(questions), { sheet });
    },
  };
}
