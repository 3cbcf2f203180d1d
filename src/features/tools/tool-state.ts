import { type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import * as v from 'valibot';
import { type Clock, ClockSchema } from '../../engine/clock';
import type { Schema } from '../../engine/referee';
import { readLocalJson } from '../../platform/local-json';
import { storedSteadyTime } from '../../platform/steady-time';
import { writeLocal } from '../../platform/web-storage';
import { useProvided } from '../../ui/services';
import { type Poll, PollSchema } from './poll';

export const SecondsSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(5999));

const VoteSidesSchema = v.picklist(['plain', 'chips']);

/** Yes or no, or halo or pitchfork. */
export type VoteSides = v.InferOutput<typeof VoteSidesSchema>;

/** What the general tools remember. It outlasts a reload, but is no part of History or of a backup. */
export interface ToolState {
  readonly seconds: Signal<number>;
  readonly clock: Signal<Clock | null>;
  /** The clock's time, which runs on when the phone's is set back. */
  readonly now: () => number;
  /** Newest first. */
  readonly rolls: Signal<number[]>;
  readonly sides: Signal<VoteSides>;
  readonly poll: Signal<Poll | null>;
}

export function createToolState(): ToolState {
  return {
    seconds: storedSignal('seconds', SecondsSchema, 30),
    clock: storedSignal('clock', v.nullable(ClockSchema), null),
    now: storedSteadyTime('tools', 'clock'),
    rolls: storedSignal('rolls', v.array(v.number()), []),
    sides: storedSignal('sides', VoteSidesSchema, 'plain'),
    poll: storedSignal('poll', v.nullable(PollSchema), null),
  };
}

export const ToolStateContext = createContext<ToolState | null>(null);

export function useToolState(): ToolState {
  return useProvided(ToolStateContext);
}

function storedSignal<T>(name: string, schema: Schema<T>, fallback: T): Signal<T> {
  const key = `tableside.tools.${name}`;
  const state = signal(readLocalJson(key, schema, fallback));
  state.subscribe((value) => writeLocal(key, value === fallback ? null : JSON.stringify(value)));
  return state;
}
