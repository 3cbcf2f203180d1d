import { useState } from 'preact/hooks';
import type { Schema } from '../../engine/referee';
import { readLocalJson } from '../../platform/local-json';
import { writeLocal } from '../../platform/web-storage';

export interface TypedForm<T> {
  /** Only the fields that were changed, so that they overwrite nothing else that changes meanwhile. */
  readonly changes: Partial<T>;
  change(part: Partial<T>): void;
  /** Once the form is saved. What is on screen stays until it closes. */
  forget(): void;
  startAgain(): void;
}

/** What was typed in a form. It is stored on the phone under `place`, so that Back and a reload do not lose it. */
export function useTypedForm<T>(place: string, schema: Schema<Partial<T>>): TypedForm<T> {
  const key = `tableside.typed.${place}`;
  const [changes, setChanges] = useState(() => readLocalJson(key, schema, {}));
  const forget = (): void => writeLocal(key, null);
  return {
    changes,
    change(part) {
      setChanges((before) => {
        const after = { ...before, ...part };
        writeLocal(key, JSON.stringify(after));
        return after;
      });
    },
    forget,
    startAgain() {
      forget();
      setChanges({});
    },
  };
}
