import * as v from 'valibot';
import { readLocal, writeLocal } from '../../platform/web-storage';
import { readJson } from '../protocol/relay';

const KEY = 'tableside.guest-draft';

const GuestDraftSchema = v.object({
  /** The match, the seat and the occasion for which it was typed. */
  purpose: v.string(),
  typed: v.unknown(),
  /** What was typed for the last tap, in case the host refuses it. */
  sent: v.unknown(),
});

/** What a guest has typed and not yet played. It stays on the phone, and out of backups. */
export type GuestDraft = v.InferOutput<typeof GuestDraftSchema>;

export function storedDraft(): GuestDraft | null {
  return readJson(GuestDraftSchema, readLocal(KEY));
}

export function storeDraft(draft: GuestDraft): void {
  writeLocal(KEY, JSON.stringify(draft));
}
