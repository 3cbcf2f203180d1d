import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { type Problem, problem, type Result } from '../../../../engine/result';
import { MAX_NAME_LENGTH } from '../../../../records/schemas';
import { Dialog } from '../../../../ui/Dialog';
import { useLoaded } from '../../../../ui/Lazy';
import { characters } from '../../../../ui/person';
import { useStore } from '../../../../ui/services';
import { isolated } from '../../../../ui/words';
import { checkPackSize, QUESTION_MARK, readPackFile } from '../../dilemmas/pack';
import { NameDialog } from './NameDialog';
import { usePackActions } from './pack-actions';
import { packName } from './pack-name';
import { packRefusalText } from './wording';

const SHOWN = 3;

/** The file's dilemmas, or why it was refused, in words. */
async function readFile(file: File): Promise<Result<string[], Problem>> {
  const size = checkPackSize(file.size);
  if (!size.ok) return problem(size.reason, packRefusalText(size));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return problem('unreadable', t`The file could not be opened. Pick it again.`);
  const read = readPackFile(new Uint8Array(bytes));
  return read.ok ? read : problem(read.reason, packRefusalText(read));
}

/** Shows what a file holds before anything is added. */
export function ImportDialog({
  file,
  onClose,
}: {
  readonly file: File;
  readonly onClose: () => void;
}): JSX.Element | null {
  const { packs } = useStore();
  const { createPack } = usePackActions();
  const read = useLoaded(() => readFile(file), file);
  if (!read) return null;
  if (!read.ok) {
    return (
      <Dialog title={t`Nothing was imported`} onClose={onClose}>
        <p class="quiet">{file.name}</p>
        <p role="alert">{read.message}</p>
      </Dialog>
    );
  }
  const dilemmas = read.value;
  const samePack = packs.rows.value.find((pack) => pack.dilemmas.join('\n') === dilemmas.join('\n'));
  const withoutQuestion = dilemmas.filter((dilemma) => !QUESTION_MARK.test(dilemma));
  const example = isolated(withoutQuestion[0] ?? '');
  return (
    <NameDialog
      title={t`Import a pack`}
      initial={characters(file.name.replace(/\.\w+$/, ''))
        .slice(0, MAX_NAME_LENGTH)
        .join('')}
      confirm={plural({ dilemmas: dilemmas.length }, { one: 'Import # dilemma', other: 'Import # dilemmas' })}
      onDone={(name) => createPack(name, dilemmas)}
      onClose={onClose}
    >
      {samePack && (
        <p class="pack-warning">{t`You already have exactly these dilemmas, in “${{ pack: isolated(packName(samePack.name)) }}”.`}</p>
      )}
      {example && (
        <p class="pack-warning">
          {plural(
            { lines: withoutQuestion.length },
            {
              one: `No question mark in # line: “${example}”. Every line becomes a card, so check for headings and for dilemmas that run over two lines.`,
              other: `No question mark in # lines, such as “${example}”. Every line becomes a card, so check for headings and for dilemmas that run over two lines.`,
            },
          )}
        </p>
      )}
      <ul class="stack">
        {dilemmas.slice(0, SHOWN).map((dilemma) => (
          <li key={dilemma} class="pack-card" dir="auto">
            {dilemma}
          </li>
        ))}
      </ul>
      {dilemmas.length > SHOWN && (
        <p class="small quiet">
          {plural({ dilemmas: dilemmas.length - SHOWN }, { one: '# more dilemma', other: '# more dilemmas' })}
        </p>
      )}
    </NameDialog>
  );
}
