import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './fitted-text.css';

/** The range of sizes to try, in pixels. The style sheet narrows it. */
const SMALLEST = 12;
const LARGEST = 180;

interface FittedTextProps {
  readonly text: string;
  /** What does not fit even at the smallest size ends in an ellipsis. Otherwise it scrolls. */
  readonly cut?: boolean | undefined;
}

function fit(box: HTMLElement, words: HTMLElement): void {
  box.dataset.measuring = '';
  function fitsAt(size: number): boolean {
    box.style.setProperty('--size', `${size}px`);
    return words.offsetHeight <= box.clientHeight && words.scrollWidth <= box.clientWidth;
  }
  // Each try costs a layout, so the search starts from the largest size that the style sheet allows.
  if (!fitsAt(LARGEST)) {
    let [fits, tooLarge] = [SMALLEST, Math.ceil(Number.parseFloat(getComputedStyle(words).fontSize))];
    while (tooLarge - fits > 1) {
      const size = Math.floor((fits + tooLarge) / 2);
      if (fitsAt(size)) fits = size;
      else tooLarge = size;
    }
    box.style.setProperty('--size', `${fits}px`);
  }
  const lines = (box.clientHeight + 1) / Number.parseFloat(getComputedStyle(words).lineHeight);
  box.style.setProperty('--lines', String(Math.max(1, Math.floor(lines))));
  delete box.dataset.measuring;
}

/** Text at the largest size that fits its parent, up to the CSS variable `--largest`. The parent must be a flex box. */
export function FittedText({ text, cut }: FittedTextProps): JSX.Element {
  const box = useRef<HTMLSpanElement>(null);
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => box.current && words.current && fit(box.current, words.current));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [text]);
  return (
    <span ref={box} class={cut ? 'fitted-text fitted-text-cut' : 'fitted-text'}>
      <span ref={words} dir="auto">
        {text}
      </span>
    </span>
  );
}
