/** A note: when it starts and how long it lasts in seconds, and the pitch that it slides from and to. */
type Note = readonly [start: number, length: number, fromHz: number, toHz?: number];

export interface Cue {
  readonly wave: OscillatorType;
  readonly volume: number;
  readonly notes: readonly Note[];
  readonly buzz?: number[];
}

const knocks = (times: readonly number[], hz: number): Note[] =>
  times.map((time, index) => [time, 0.04, hz + (index % 3) * 90, hz / 2]);

export const CUES = {
  card: { wave: 'triangle', volume: 0.12, notes: [[0, 0.06, 700, 220]] },
  turn: {
    wave: 'sine',
    volume: 0.2,
    notes: [
      [0, 0.14, 660],
      [0.12, 0.24, 880],
    ],
    buzz: [80, 60, 80],
  },
  tick: { wave: 'square', volume: 0.08, notes: [[0, 0.05, 1100]], buzz: [20] },
  time: {
    wave: 'triangle',
    volume: 0.5,
    notes: [
      [0, 0.25, 880],
      [0.28, 0.25, 880],
      [0.56, 0.7, 587],
    ],
    buzz: [250, 100, 250, 100, 500],
  },
  die: {
    wave: 'triangle',
    volume: 0.3,
    notes: knocks([0, 0.07, 0.16, 0.27, 0.41, 0.58], 420),
    buzz: [15, 55, 15, 90, 15],
  },
  count: { wave: 'sine', volume: 0.3, notes: [[0, 0.16, 523]], buzz: [40] },
  chips: { wave: 'triangle', volume: 0.25, notes: knocks([0, 0.03, 0.07, 0.1, 0.16, 0.2], 1900), buzz: [90] },
  scream: {
    wave: 'sawtooth',
    volume: 0.16,
    notes: [
      [0, 0.3, 420, 1250],
      [0.02, 0.3, 445, 1320],
      [0.22, 0.7, 1250, 620],
      [0.24, 0.7, 1320, 660],
    ],
    buzz: [400],
  },
  win: {
    wave: 'triangle',
    volume: 0.3,
    notes: [
      [0, 0.16, 523],
      [0.13, 0.16, 659],
      [0.26, 0.16, 784],
      [0.42, 0.8, 1047],
      [0.42, 0.8, 659],
    ],
    buzz: [80, 50, 80, 50, 240],
  },
} satisfies Record<string, Cue>;

export type CueName = keyof typeof CUES;
