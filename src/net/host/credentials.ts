import * as v from 'valibot';
import { SeatSchema } from '../../engine/table';
import { SecretSchema } from '../protocol/relay';
import { GuestSeatSchema } from '../protocol/view';

const SeatTokenSchema = v.object({ token: SecretSchema, seat: GuestSeatSchema });

/** The phone that presents `token` plays `seat`, or watches. */
export type SeatToken = v.InferOutput<typeof SeatTokenSchema>;

const CredentialsSchema = v.object({
  relay: v.string(),
  secret: SecretSchema,
  openedAt: v.number(),
  match: v.string(),
  /** The seat whose cards the table phone shows with no cover. */
  ownSeat: v.nullable(SeatSchema),
  seatTokens: v.array(SeatTokenSchema),
});

/** All that a host must store for its room to survive a reload. It stays on the phone, and out of backups. */
export type HostCredentials = v.InferOutput<typeof CredentialsSchema>;

const Format1Schema = v.pipe(
  v.object({
    ...v.omit(CredentialsSchema, ['seatTokens']).entries,
    passes: v.array(v.object({ token: SecretSchema, place: GuestSeatSchema })),
  }),
  v.transform(({ passes, ...rest }) => ({
    ...rest,
    seatTokens: passes.map(({ token, place }) => ({ token, seat: place })),
  })),
);

export const StoredCredentialsSchema = v.union([CredentialsSchema, Format1Schema]);
