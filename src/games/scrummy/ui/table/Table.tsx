import type { JSX } from 'preact';
import { useFlat } from '../../../../game-kit/flat/context';
import { draftOf } from '../../../../game-kit/match-props';
import { useFlights } from '../../../../ui/flights';
import { findTableMeld } from '../../rules/state';
import { playFlights } from '../flights';
import { useInventedNames } from '../invented-names';
import { Judges } from '../judges/Judges';
import type { TableProps } from './buttons';
import { DraftSchema } from './draft';
import { FlatTable } from './FlatTable';
import { HeldTable } from './HeldTable';
import { LayOffScreen } from './LayOff';
import { MeldScreen } from './MeldScreen';
import { PointsScreen } from './PointsScreen';
import './table.css';

/** The match beside real cards: whatever is being judged or typed, or else the turn. */
export function Table({ match }: TableProps): JSX.Element {
  const { state } = match;
  const flat = useFlat();
  useInventedNames(match);
  useFlights(match.lastStep?.id, () => playFlights(match, (seat) => `seat-${seat}`));

  const draft = draftOf(match, DraftSchema);
  const laid = draft?.kind === 'lay-off' ? findTableMeld(state, draft.id) : undefined;
  const layOff = draft?.kind === 'lay-off' && laid ? { match, draft, laid } : null;
  if (state.proposal) return <Judges match={match} proposal={state.proposal} />;
  if (draft?.kind === 'meld') return <MeldScreen match={match} draft={draft} />;
  if (draft?.kind === 'points') return <PointsScreen match={match} draft={draft} />;
  if (layOff?.draft.typed) return <LayOffScreen {...layOff} />;
  return flat ? <FlatTable match={match} /> : <HeldTable match={match} layOff={layOff} />;
}
