import { t } from '@lingui/core/macro';

/** A pack that was given no name is stored with an empty one. */
export function packName(name: string): string {
  return name || t`Unnamed pack`;
}
