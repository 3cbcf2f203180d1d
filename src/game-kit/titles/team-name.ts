import { t } from '@lingui/core/macro';

export function teamName(team: number): string {
  return t`Team ${{ number: team + 1 }}`;
}
