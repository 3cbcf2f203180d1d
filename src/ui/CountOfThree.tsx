import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BothEnds } from './flat/BothEnds';
import { useFacing } from './flat/side';
import { useServices } from './services';
import './count-of-three.css';

const BEAT_MS = 700;

/** Counts "1, 2, 3" over the whole screen, then calls `onDone`. A tap skips it. */
export function CountOfThree({ onDone }: { readonly onDone: () => void }): JSX.Element {
  const { cue, announce } = useServices();
  const [count, setCount] = useState(1);
  useEffect(() => {
    cue(count === 3 ? 'chips' : 'count');
    announce(String(count));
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
    <button type="button" class="count-of-three" aria-label={t`Skip the count`} onClick={() => onDone()}>
      {flat ? <BothEnds>{number}</BothEnds> : number}
    </button>
  );
}
