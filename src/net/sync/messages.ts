import * as v from 'valibot';

/** Raised whenever a message here changes shape. The envelope never does, so that any two versions can tell. */
export const SYNC_VERSION = 1;

/** How many branches, or records, one request may ask for. */
export const MOST_ASKED = 100;

const ShortText = v.pipe(v.string(), v.maxLength(200));
const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Digest = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
const Prefix = v.pipe(v.string(), v.regex(/^[\da-f]{0,16}$/));

function listOf<T>(item: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_ASKED));
}

export const EnvelopeSchema = v.object({
  version: Count,
  /** The sender's `FORMAT_VERSION`. */
  format: Count,
  /** The sender's session: a random id for each connection. */
  from: ShortText,
  /** The receiver's session; null in a greeting, which goes to everyone and has no body. */
  to: v.nullable(ShortText),
  /** Counts the session's messages. */
  number: Count,
  body: v.optional(v.unknown()),
});

export type Envelope = v.InferOutput<typeof EnvelopeSchema>;

/** Each is checked against its table's schema as it is stored. */
const Row = v.looseObject({ id: v.string() });
const Rows = v.optional(listOf(Row));
const Part = v.optional(Row);

const MatchSchema = v.object({
  ...{ id: v.string(), record: Part, result: Part, facts: Part, edits: Part, others: Part },
  lines: v.optional(v.array(v.unknown())),
});

/** A branch of a summary: the digests of its records or, where those are many, of its own branches. */
const BranchSchema = v.object({
  records: listOf(Digest),
  branches: listOf(v.object({ prefix: Prefix, digest: Digest })),
});

export type Branch = v.InferOutput<typeof BranchSchema>;

export const MessageSchema = v.variant('type', [
  v.object({ type: v.literal('status'), phone: ShortText, owner: ShortText, summary: Digest }),
  v.object({ type: v.literal('get-branches'), request: Count, prefixes: listOf(Prefix) }),
  v.object({ type: v.literal('branches'), request: Count, branches: listOf(BranchSchema) }),
  v.object({ type: v.literal('get-records'), request: Count, digests: listOf(Digest) }),
  v.object({
    type: v.literal('records'),
    request: Count,
    /** How many of the digests that were asked for it has dealt with. The rest did not fit. */
    answered: v.pipe(Count, v.minValue(1)),
    /** Those of them whose records it still had. */
    found: listOf(Digest),
    records: v.object({
      ...{ groups: Rows, players: Rows, nights: Rows, packs: Rows, titles: Rows },
      matches: v.optional(listOf(MatchSchema)),
    }),
  }),
]);

export type Message = v.InferOutput<typeof MessageSchema>;

export type MessageOf<Type extends Message['type']> = Extract<Message, { type: Type }>;
