import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import type { Scrummy } from '../../rules/referee';
import { StockDialog } from './dialogs';
import { newCheck, newMeld, newPoints } from './draft';
import { choosesRoll } from './meld-entry';
import { nextTurnOf } from './next-turn';

export interface TableProps {
  readonly match: TableMatch<Scrummy>;
}

export function NextTurnButton({ match, onTap }: TableProps & { readonly onTap?: () => void }): JSX.Element | null {
  const next = nextTurnOf(match);
  return (
    next && (
      <Button
        kind="primary"
        onClick={() => {
          onTap?.();
          next.run();
        }}
      >
        {next.label}
      </Button>
    )
  );
}

/** Opens the keypad for a meld. With scores only, that is the checker, or on a guest's phone their own points. */
export function MeldButton({ match, primary }: TableProps & { readonly primary?: boolean }): JSX.Element {
  const { table, roll } = match.state;
  const [own] = match.localSeats;
  if (table.lighter && !match.atTable && own !== undefined) {
    return <Button onClick={() => match.setDraft(newPoints(own))}>{t`Add my points`}</Button>;
  }
  const draft = table.lighter ? newCheck(match.state) : newMeld(table.turn, roll);
  return (
    <Button
      kind={primary ? 'primary' : 'key'}
      disabled={roll === null && !choosesRoll(match)}
      onClick={() => match.setDraft(draft)}
    >
      {table.lighter ? t`Check a meld` : t({ message: 'Meld', context: 'lay a meld' })}
    </Button>
  );
}

export function StockButton({ match }: TableProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>
        {t`Deck ran out`}
      </Button>
      {open && <StockDialog match={match} onClose={() => setOpen(false)} />}
    </>
  );
}
