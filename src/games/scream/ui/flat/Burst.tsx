import type { JSX } from 'preact';
import { range } from '../../../../engine/lists';
import './burst.css';

const SPIKES = 14;

/** A shout's jagged outline, in a box of 100 by 100. */
const OUTLINE = range(SPIKES * 2)
  .map((corner) => {
    const angle = (corner * Math.PI) / SPIKES;
    const radius = corner % 2 === 0 ? 48 : 40;
    return `${(50 + radius * Math.sin(angle)).toFixed(1)},${(50 - radius * Math.cos(angle)).toFixed(1)}`;
  })
  .join(' ');

interface BurstProps {
  readonly words: string;
  /** Fills it with the game's colour. */
  readonly lit: boolean;
  /** Makes it a button. */
  readonly onClick?: () => void;
}

/** The scream, as large as the centre of the table allows. */
export function Burst({ words, lit, onClick }: BurstProps): JSX.Element {
  const longestWord = Math.max(...words.split(/\s/).map((word) => word.length));
  const shared = { class: 'scream-burst display', 'data-lit': lit, style: { '--letters': longestWord } };
  const content = (
    <>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <polygon points={OUTLINE} />
      </svg>
      <span>{words}</span>
    </>
  );
  return (
    <div class="scream-burst-room">
      {onClick ? (
        <button type="button" {...shared} onClick={onClick}>
          {content}
        </button>
      ) : (
        <h2 {...shared}>{content}</h2>
      )}
    </div>
  );
}
