export interface Dilemma {
  readonly id: string;
  readonly text: string;
  readonly topic: string;
  /** Suits a table with children of ten. */
  readonly family: boolean;
}

/** Texts by id. Saved matches hold the ids: reword a dilemma freely, but give a different one a new id. */
export interface Topic {
  readonly name: string;
  readonly family: Readonly<Record<string, string>>;
  readonly adult: Readonly<Record<string, string>>;
}

export function dilemmasOf({ name, family, adult }: Topic): Dilemma[] {
  return [
    ...Object.entries(family).map(([id, text]) => ({ id, text, topic: name, family: true })),
    ...Object.entries(adult).map(([id, text]) => ({ id, text, topic: name, family: false })),
  ];
}
