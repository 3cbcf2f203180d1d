/** Why something was not allowed. `reason` is a code; the screens hold the wording. */
export interface Refusal {
  readonly reason: string;
  /** Nonsense, such as a seat that does not exist. The table cannot overrule it. */
  readonly final?: boolean;
  /** Whom and what number the refusal is about, where its wording needs them. */
  readonly seat?: number;
  readonly number?: number;
}

/** A refusal that comes with its own wording, for input that no rules page covers. */
export interface Problem extends Refusal {
  readonly message: string;
}

export type Refused<R extends Refusal = Refusal> = { readonly ok: false } & R;

export type Result<T, R extends Refusal = Refusal> = { readonly ok: true; readonly value: T } | Refused<R>;

export const ALLOWED: Result<void, never> = { ok: true, value: undefined };

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

/** Against the rules, but a real table may allow it anyway. */
export function refuse(reason: string, details: Pick<Refusal, 'seat' | 'number'> = {}): Refused {
  return { ok: false, reason, ...details };
}

/** Cannot be allowed by anyone. */
export function refuseFinally(reason: string, details: Pick<Refusal, 'seat' | 'number'> = {}): Refused {
  return { ok: false, reason, final: true, ...details };
}

/** The first refusal, if any. Nonsense comes before the rest, or overruling a rule would let it through. */
export function worstRefusal(...results: readonly Result<void>[]): Result<void> {
  return results.find((result) => !result.ok && result.final) ?? results.find((result) => !result.ok) ?? ALLOWED;
}

/** The refusal alone, as a log keeps one that was overruled. */
export function refusalIn({ reason, seat, number }: Refusal): Refusal {
  return { reason, ...(seat !== undefined && { seat }), ...(number !== undefined && { number }) };
}

export function problem(reason: string, message: string): Refused<Problem> {
  return { ok: false, reason, message };
}
