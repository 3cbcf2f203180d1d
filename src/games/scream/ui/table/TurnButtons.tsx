import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import type { Scream } from '../../rules/referee';
import { opponentsOf, seatAfter, turnPassed } from '../../rules/state';
import { newClaim } from './claim-draft';

export interface TableProps {
  readonly match: TableMatch<Scream>;
}

export function NextTurnButton({ match }: TableProps): JSX.Element {
  const { state, name } = match;
  const next = seatAfter(state, state.table.turn);
  return (
    <Button kind="primary" onClick={() => match.tap(turnPassed(state))}>
      {next === null ? t`End round` : t`Next: ${{ player: name(next) }}`}
    </Button>
  );
}

export function CheckExchangeButton({ match }: TableProps): JSX.Element {
  return (
    <Button kind="outline" onClick={() => match.setDraft(newClaim(match.state, 'exchange'))}>
      {t`Check exchange`}
    </Button>
  );
}

export function ActionChallengedButton({ match }: TableProps): JSX.Element {
  const { state } = match;
  const alone = opponentsOf(state, state.table.turn).length === 0;
  return (
    <Button kind="outline" disabled={alone} onClick={() => match.setDraft(newClaim(state, 'action'))}>
      {t`Action challenged`}
    </Button>
  );
}

export function DeckRanOutButton({ match }: TableProps): JSX.Element {
  return (
    <Button kind="outline" onClick={() => match.tap({ type: 'round-ended', cause: 'deck' })}>
      {match.state.table.lighter ? t`The deck ran out` : t`Deck ran out`}
    </Button>
  );
}

/** After a scream, ends the round without tapping each last turn. In the very last turn, passing it does that. */
export function EndRoundButton({ match }: TableProps): JSX.Element | null {
  const { table } = match.state;
  const end = (): boolean => match.tap({ type: 'round-ended', cause: 'scream' });
  if (table.lighter) return <Button kind="primary" onClick={end}>{t`Count the cards`}</Button>;
  return seatAfter(match.state, table.turn) === null ? null : <Button onClick={end}>{t`End round`}</Button>;
}
