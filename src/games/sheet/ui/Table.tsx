import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Facing, useFlat } from '../../../game-kit/flat/context';
import type { TableMatch } from '../../../game-kit/match-props';
import { ConfirmDialog } from '../../../ui/Dialog';
import { useStore } from '../../../ui/services';
import type { SheetTypes } from '../rules/scores';
import { FlatSheet } from './FlatSheet';
import { HeldSheet } from './HeldSheet';
import { rememberGame } from './recent-games';
import { useScoreWriter } from './score-writer';

export function Table({ match }: { readonly match: TableMatch<SheetTypes> }): JSX.Element {
  const { options } = match.state;
  const { memos } = useStore();
  const writer = useScoreWriter(match);
  const { unconfirmed } = writer;
  const Sheet = useFlat() ? FlatSheet : HeldSheet;
  useEffect(() => rememberGame(memos, options), [options]);
  return (
    <>
      <Sheet match={match} writer={writer} />
      {unconfirmed && (
        <Facing seat={unconfirmed.seat}>
          <ConfirmDialog
            title={t`This ends the match`}
            confirm={t`Change it`}
            onConfirm={() => writer.confirm(true)}
            onClose={() => writer.confirm(false)}
          >
            <p>{t`With this change, ${{ player: match.name(unconfirmed.seat) }} has already reached the target.`}</p>
          </ConfirmDialog>
        </Facing>
      )}
    </>
  );
}
