/** Why something was not allowed. `reason` is a code; the screens hold the wording. */
export interface Refusal<Reason extends string = string> {
  readonly reason: Reason;
  /** The table cannot overrule it, as with a seat that does not exist. */
  readonly final?: boolean;
  /** Whom and what number the refusal is about, where its wording needs them. */
  readonly seat?: number;
  readonly number?: number;
}

/** A refusal that carries its own message, such as why a file cannot be read. */
export interface Problem extends Refusal {
  readonly message: string;
}

export type Refused<R extends Refusal = Refusal> = { readonly ok: false } & R;

export type Result<T, R extends Refusal = Refusal> = { readonly ok: true; readonly value: T } | Refused<R>;

/** What the engine can refuse in any game. */
export type CommonReason =
  | 'no-such-seat'
  | 'no-such-event'
  | 'has-left'
  | 'table-full'
  | 'last-player'
  | 'match-over'
  | 'no-vote'
  | 'votes-missing'
  | 'not-a-voter'
  | 'already-voted'
  | 'not-your-move'
  | 'not-your-seat'
  | 'nothing-to-do'
  | 'too-late';

/** Allowed, or refused for one of these reasons or a common one. */
export type Checked<Reason extends string = never, T = void> = Result<T, Refusal<Reason | CommonReason>>;

type Details = Pick<Refusal, 'seat' | 'number'>;

export const ALLOWED: Result<void, never> = { ok: true, value: undefined };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

/** Against the rules, but a real table may allow it anyway. */
export function refuse<const Reason extends string>(reason: Reason, details: Details = {}): Refused<Refusal<Reason>> {
  return { ok: false, reason, ...details };
}

/** Cannot be allowed by anyone. */
export function refuseFinally<const Reason extends string>(
  reason: Reason,
  details: Details = {},
): Refused<Refusal<Reason>> {
  return { ok: false, reason, final: true, ...details };
}

/** The first refusal, if any. A final one comes before the rest, or overruling a rule would let it through. */
export function worstRefusal<Reason extends string>(...results: readonly Checked<Reason>[]): Checked<Reason> {
  return results.find((result) => !result.ok && result.final) ?? results.find((result) => !result.ok) ?? ALLOWED;
}

/** The refusal alone, as a log keeps one that was overruled. */
export function refusalIn({ reason, seat, number }: Refusal): Refusal {
  return { reason, ...(seat !== undefined && { seat }), ...(number !== undefined && { number }) };
}

export function problem(reason: string, message: string): Refused<Problem> {
  return { ok: false, reason, message };
}
