import type { JSX } from 'preact';
import './chip.css';

export type ChipFace = 'halo' | 'pitchfork' | 'yes' | 'no';

const MARKS: Record<ChipFace, string> = {
  halo: 'M28 58a22 8.5 0 1 0 44 0 22 8.5 0 1 0-44 0M50 27v11M31 33l6 8M69 33l-6 8',
  pitchfork: 'M50 24v54M34 28v13a16 16 0 0 0 32 0V28',
  yes: 'm31 52 13 13 26-29',
  no: 'm35 35 30 30m0-30L35 65',
};

interface ChipProps {
  readonly face: ChipFace;
  readonly size?: number;
  /** Flips into view. */
  readonly flip?: boolean;
}

/** A voting chip. It stands beside its words, so screen readers skip it. */
export function Chip({ face, size = 72, flip }: ChipProps): JSX.Element {
  return (
    <svg
      class={`chip chip-${face}${flip ? ' chip-flip' : ''}`}
      viewBox="0 0 100 100"
      width={size}
      height={size}
      aria-hidden="true"
    >
      <circle cx="50" cy="50" r="50" fill="currentColor" />
      <circle class="chip-rim" cx="50" cy="50" r="46" />
      <path d={MARKS[face]} />
    </svg>
  );
}
