import { t } from '@lingui/core/macro';
import type { BallotSides } from '../../game-kit/SecretBallot';
import type { Poll } from './poll';
import type { VoteSides } from './tool-state';

export function ballotSides(sides: VoteSides): BallotSides {
  return sides === 'plain'
    ? { yes: { face: 'yes', label: t`Yes` }, no: { face: 'no', label: t`No` } }
    : { yes: { face: 'halo', label: t`Halo` }, no: { face: 'pitchfork', label: t`Pitchfork` } };
}

export function verdict({ yes, no }: Poll['count'], sides: VoteSides): string {
  if (yes + no === 0) return t`Nobody voted`;
  if (yes === no) return t`A tie, ${yes} to ${no}`;
  if (sides === 'plain') return yes > no ? t`Yes wins, ${yes} to ${no}` : t`No wins, ${no} to ${yes}`;
  return yes > no ? t`Halo wins, ${yes} to ${no}` : t`Pitchfork wins, ${no} to ${yes}`;
}
