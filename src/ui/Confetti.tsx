import type { JSX } from 'preact';
import { range } from '../engine/lists';
import { fillOf } from './person';
import './confetti.css';

export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden>
      {range(36).map((piece) => (
        <i
          key={piece}
          style={{
            insetInlineStart: `${(piece * 37) % 100}%`,
            background: fillOf({ colour: piece }),
            '--late': (piece * 7) % 11,
            '--drift': ((piece * 5) % 9) - 4,
          }}
        />
      ))}
    </div>
  );
}
