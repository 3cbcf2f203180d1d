import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ImportDialog } from './ImportDialog';

/** `choose` asks for a file. `importer` must be rendered: it is the hidden picker, and then the file's dialog. */
export function useImporter(onClosed?: () => void): { choose(): void; importer: JSX.Element } {
  const [chosen, setChosen] = useState<{ readonly file: File; readonly key: number } | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const choose = (): void => picker.current?.click();
  const importer = (
    <>
      {/* No `accept`: with one, iOS greys out files that we can read. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) setChosen({ file, key: performance.now() });
          input.value = '';
        }}
      />
      {chosen && (
        <ImportDialog
          key={chosen.key}
          file={chosen.file}
          onChooseAnother={() => {
            setChosen(null);
            choose();
          }}
          onClose={() => {
            setChosen(null);
            onClosed?.();
          }}
        />
      )}
    </>
  );
  return { choose, importer };
}
