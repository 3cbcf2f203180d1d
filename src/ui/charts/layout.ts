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

/** At most about `limit` points, keeping both ends and each stretch's highest and lowest. */
export function thin(points: readonly Point[], limit: number): Point[] {
  const stretch = Math.ceil((2 * points.length) / limit);
  if (points.length <= limit) return [...points];
  const kept = new Set([0, points.length - 1]);
  for (let start = 0; start < points.length; start += stretch) {
    const values = points.slice(start, start + stretch).map(([, value]) => value);
    kept.add(start + values.indexOf(Math.min(...values))).add(start + values.indexOf(Math.max(...values)));
  }
  return points.filter((_, index) => kept.has(index));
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
