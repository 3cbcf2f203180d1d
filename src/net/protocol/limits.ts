/** So many at once, and so many more each second after that. */
export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** All are set well above what a table of twelve on one address needs. */
export const LIMITS = {
  guestsInRoom: 24,
  guestMessageLength: 8_000,
  hostMessageLength: 256_000,
  guestMessages: { burst: 60, perSecond: 20 },
  /** A long message counts once more for each `guestMessageLength` of it. */
  hostMessages: { burst: 3_000, perSecond: 1_000 },
  /** How many characters may wait at the relay for one phone to read them. */
  backlog: 2_000_000,
  connectionsFromAddress: 200,
  /** So many more are opened only to be told `too-many-joins`. Any further one is not opened. */
  refusedConnectionsFromAddress: 20,
  joinsFromAddress: { burst: 300, perSecond: 10 },
  wrongCodesFromAddress: { burst: 30, perSecond: 0.5 },
} as const;
