import * as v from 'valibot';
import { ok, type Refusal, type Result, refuse } from '../../../engine/result';
import { hasImpossibleStamp } from '../../../interchange/link/night';
import { type LinkResult, packLink, unpackLink } from '../../../interchange/link/packing';
import { PlayerSchema } from '../../../records/schemas';
import { InvitationSchema } from '../../../storage/group-edits';

export const INVITATION_PAGE = '#/groups/join';

/** Enough to say who is who, and few enough for a QR code that is easy to scan. */
export const MOST_PLAYERS = 16;

const InvitationLinkSchema = v.object({
  ...InvitationSchema.entries,
  /** Those who played last, so that who is who can be settled while no other member is online. */
  players: v.pipe(v.array(PlayerSchema), v.maxLength(MOST_PLAYERS)),
});

export type InvitationLink = v.InferOutput<typeof InvitationLinkSchema>;

/** The route that holds the invitation, and so the group's key. */
export function writeInvitation(invitation: InvitationLink): Result<string, Refusal<'too-large'>> {
  return packLink(INVITATION_PAGE, invitation);
}

/** Takes any text that holds an invitation's link. */
export function readInvitation(text: string): LinkResult<InvitationLink> {
  const json = unpackLink(INVITATION_PAGE, text);
  if (!json.ok) return json;
  const parsed = v.safeParse(InvitationLinkSchema, json.value, { abortEarly: true });
  return parsed.success && !hasImpossibleStamp(parsed.output) ? ok(parsed.output) : refuse('damaged');
}
