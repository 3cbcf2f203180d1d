import * as v from 'valibot';
import { randomId } from '../../engine/random';
import { SeatSchema } from '../../engine/table';
import { SecretSchema } from '../protocol/relay';
import { GuestSeatSchema } from '../protocol/view';

const PhoneSchema = v.object({
  token: SecretSchema,
  /** Whose phone it is. It plays whichever seat that player has. */
  player: v.nullable(v.string()),
  /** The seat that it was given while that had no name, or `watcher` if it chose to just watch. */
  seat: v.nullable(GuestSeatSchema),
  /** Its seat plays on the table phone until the next match. */
  takenBack: v.boolean(),
});

/** A phone that has been let in. */
export type StoredPhone = v.InferOutput<typeof PhoneSchema>;

const CredentialsSchema = v.object({
  relay: v.string(),
  secret: SecretSchema,
  openedAt: v.number(),
  /** The matches that the room has been in. The last is its present one. */
  matches: v.array(v.string()),
  /** The seat whose cards the table phone shows with no cover. */
  ownSeat: v.nullable(SeatSchema),
  /** The players who are here, clockwise. */
  people: v.array(v.string()),
  phones: v.array(PhoneSchema),
  /** Players whose phones the host removed. Even a phone that is recognised as theirs must ask to be let in. */
  removed: v.array(v.string()),
});

/** All that a host must store for its room to survive a reload. It stays on the phone, and out of backups. */
export type HostCredentials = v.InferOutput<typeof CredentialsSchema>;

const Format1Schema = v.pipe(
  v.object({
    ...v.pick(CredentialsSchema, ['relay', 'secret', 'openedAt', 'ownSeat']).entries,
    match: v.string(),
    passes: v.array(v.object({ token: SecretSchema, place: GuestSeatSchema })),
  }),
  v.transform(
    ({ match, passes, ...rest }): HostCredentials => ({
      ...rest,
      matches: [match],
      people: [],
      phones: passes.map(({ token, place }) => ({ token, player: null, seat: place, takenBack: false })),
      removed: [],
    }),
  ),
);

export const StoredCredentialsSchema = v.union([CredentialsSchema, Format1Schema]);

export function newCredentials(relay: string, people: string[]): HostCredentials {
  const openedAt = Date.now();
  return { relay, secret: randomId(), openedAt, matches: [], ownSeat: null, people, phones: [], removed: [] };
}
