import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ImportDialog } from './ImportDialog';
import { PasteDialog } from './PasteDialog';

interface Importer {
  /** Opens the phone's file picker. */
  choose(): void;
  /** Asks for cells that were copied from a spreadsheet. */
  paste(): void;
  /** The hidden picker and the dialogs. It must be on the screen. */
  readonly importer: JSX.Element;
}

type Open = 'paste' | { readonly files: readonly File[]; readonly key: number } | null;

/** Lets people bring a file or cells, and takes them through its import. */
export function useImporter(onClosed?: () => void): Importer {
  const [open, setOpen] = useState<Open>(null);
  const picker = useRef<HTMLInputElement>(null);
  const choose = (): void => picker.current?.click();
  const read = (files: readonly File[]): void => setOpen({ files, key: performance.now() });
  const importer = (
    <>
      {/* No `accept`: with one, iOS greys out files that we can read. */}
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget: input }) => {
          if (input.files?.length) read([...input.files]);
          input.value = '';
        }}
      />
      {open === 'paste' && <PasteDialog onPaste={(file) => read([file])} onClose={() => setOpen(null)} />}
      {open instanceof Object && (
        <ImportDialog
          key={open.key}
          files={open.files}
          onChooseAnother={() => {
            setOpen(null);
            choose();
          }}
          onClose={() => {
            setOpen(null);
            onClosed?.();
          }}
        />
      )}
    </>
  );
  return { choose, paste: () => setOpen('paste'), importer };
}
