import type { JSX } from 'preact';
import { type Problem, problem, type Result } from '../../../../engine/result';
import { MAX_NAME_LENGTH } from '../../../../records/schemas';
import { Dialog } from '../../../../ui/Dialog';
import { useLoaded } from '../../../../ui/Lazy';
import { countOf } from '../../../../ui/old-globals';
import { characters } from '../../../../ui/person';
import { useStore } from '../../../../ui/services';
import { formatNumber, isolated } from '../../../../ui/words';
import { readPack } from '../../dilemmas';
import { checkPackSize } from '../../dilemmas/pack';
import { NameDialog } from './NameDialog';
import { usePackActions } from './pack-actions';

const SHOWN = 3;

async function readFile(file: File): Promise<Result<string[], Problem>> {
  const size = checkPackSize(file.size);
  if (!size.ok) return size;
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes
    ? readPack(new Uint8Array(bytes))
    : problem('unreadable', 'The file could not be opened. Pick it again.');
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
      <Dialog title="Nothing was imported" onClose={onClose}>
        <p class="quiet">{file.name}</p>
        <p role="alert">{read.message}</p>
      </Dialog>
    );
  }
  const dilemmas = read.value;
  const twin = packs.rows.value.find((pack) => pack.dilemmas.join('\n') === dilemmas.join('\n'));
  const unasked = dilemmas.filter((dilemma) => !/[?？؟]/.test(dilemma));
  return (
    <NameDialog
      title="Import a pack"
      initial={characters(file.name.replace(/\.\w+$/, ''))
        .slice(0, MAX_NAME_LENGTH)
        .join('')}
      confirm={`Import ${countOf(dilemmas.length, 'dilemma')}`}
      onDone={(name) => createPack(name, dilemmas)}
      onClose={onClose}
    >
      {twin && <p class="pack-warning">You already have exactly these, in {isolated(twin.name)}.</p>}
      {unasked[0] && (
        <p class="pack-warning">
          No question mark in {countOf(unasked.length, 'line')}, such as “{isolated(unasked[0])}”. Every line becomes a
          card, so check for headings and for dilemmas that run over two lines.
        </p>
      )}
      <ul class="stack">
        {dilemmas.slice(0, SHOWN).map((dilemma) => (
          <li key={dilemma} class="pack-card" dir="auto">
            {dilemma}
          </li>
        ))}
      </ul>
      {dilemmas.length > SHOWN && <p class="small quiet">and {formatNumber(dilemmas.length - SHOWN)} more</p>}
    </NameDialog>
  );
}
