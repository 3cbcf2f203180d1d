/** So many at once, and so many more each second after that. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** All are set well above what a table of twelve on one address needs. */
export const LIMITS = {
  guestsInRoom: 24,
  /** Last night's room must not claim the seats of tonight's match. */
  roomIdleMs: 8 * 60 * 60 * 1000,
  proofsInHello: 20,
  guestMessageLength: 8_000,
  hostMessageLength: 256_000,
  guestMessages: { burst: 60, perSecond: 20 },
  hostMessages: { burst: 3_000, perSecond: 1_000 },
  /** On one group's sync channel. Each open tab counts. */
  phonesOnChannel: 48,
  memberMessageLength: 1_000_000,
  memberMessages: { burst: 600, perSecond: 300 },
  /** A greeting is a member's message to the whole channel. */
  greetingLength: 1_000,
  greetings: { burst: 20, perSecond: 1 },
  /** How many characters may wait at the relay for one phone to read them. */
  backlog: 2_000_000,
  connectionsFromAddress: 200,
  /** So many more are opened only to be told `too-many-joins`. Any further one is not opened. */
  refusedConnectionsFromAddress: 20,
  joinsFromAddress: { burst: 300, perSecond: 10 },
  wrongCodesFromAddress: { burst: 30, perSecond: 0.5 },
} as const;

/** How many messages a text counts for in a rate: once more for each `guestMessageLength` of it. */
export function costOf(text: string): number {
  return 1 + Math.floor(text.length / LIMITS.guestMessageLength);
}
