import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BothEnds } from './flat/BothEnds';
import { useFacing } from './flat/side';
import { Modal } from './Modal';
import { useServices } from './services';
import './count-of-three.css';

const BEAT_MS = 700;

/** Counts "1, 2, 3" over the whole screen, then calls `onDone`. A tap, Back or Escape skips it. */
export function CountOfThree({ onDone }: { readonly onDone: () => void }): JSX.Element {
  const { cue } = useServices();
  const [count, setCount] = useState(1);
  useEffect(() => {
    cue(count === 3 ? 'chips' : 'count');
    const timer = setTimeout(() => (count === 3 ? onDone() : setCount(count + 1)), count === 3 ? BEAT_MS / 2 : BEAT_MS);
    return () => clearTimeout(timer);
  }, [count]);
  const flat = useFacing() !== null;
  const number = (
    <span key={count} class="display">
      {count}
    </span>
  );
  return (
    <Modal class="count-of-three" aria-label={t`Count to three`} onClose={onDone}>
      <button type="button" aria-label={t`Skip the count`} onClick={() => onDone()}>
        {flat ? <BothEnds>{number}</BothEnds> : number}
      </button>
      <p class="unseen" aria-live="assertive">
        {count}
      </p>
    </Modal>
  );
}
