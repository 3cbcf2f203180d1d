import { maxIndex, minIndex } from 'd3';
import { clamp, range } from '../../engine/lists';

export type Point = readonly [step: number, value: number];

/** Moves labels as little as keeps them `gap` apart between 0 and `room`. Positions keep the order of `wanted`. */
export function spreadLabels(wanted: readonly number[], gap: number, room: number): number[] {
  const sorted = wanted.map((at, index) => ({ at, index })).sort((one, other) => one.at - other.at);
  const runs: { start: number; size: number }[] = [];
  for (const { at } of sorted) {
    let run = { start: at, size: 1 };
    for (let last = runs.at(-1); last && last.start + last.size * gap > run.start; last = runs.at(-1)) {
      const size = last.size + run.size;
      run = { start: (last.start * last.size + (run.start - last.size * gap) * run.size) / size, size };
      runs.pop();
    }
    runs.push(run);
  }
  const spread = runs.flatMap(({ start, size }) => range(size).map((offset) => start + offset * gap));
  const placed = [...wanted];
  for (const [rank, { index }] of sorted.entries()) {
    placed[index] = clamp(spread[rank] ?? 0, rank * gap, room - (sorted.length - 1 - rank) * gap);
  }
  return placed;
}

/** The values as at most about `limit` points, keeping both ends and each stretch's highest and lowest. */
export function thin(values: readonly (number | null)[], limit: number): Point[] {
  const stretch = values.length <= limit ? 1 : Math.ceil((2 * values.length) / limit);
  const isValue = (value: number | null): boolean => value !== null;
  const kept = new Set([values.findIndex(isValue), values.findLastIndex(isValue)]);
  for (let start = 0; start < values.length; start += stretch) {
    const part = values.slice(start, start + stretch);
    kept.add(start + minIndex(part)).add(start + maxIndex(part));
  }
  return [...kept]
    .sort((one, other) => one - other)
    .flatMap((step): Point[] => {
      const value = values[step];
      return typeof value === 'number' ? [[step, value]] : [];
    });
}

/** About `limit` evenly spaced steps to label, each a different text. */
export function stepTicks(steps: number, limit: number, text: (step: number) => string): [number, string][] {
  const every = Math.max(1, Math.floor((steps - 1) / (limit - 1)));
  const ticks = range(Math.ceil(steps / every)).map((tick): [number, string] => [tick * every, text(tick * every)]);
  return ticks.filter(([, label], index) => label !== '' && label !== ticks[index - 1]?.[1]);
}

/** At most `limit` of so many steps, evenly spread and ending with the last. */
export function evenSteps(steps: number, limit: number): number[] {
  const kept = Math.min(steps, limit);
  return range(kept).map((index) => Math.ceil(((index + 1) * steps) / kept) - 1);
}
