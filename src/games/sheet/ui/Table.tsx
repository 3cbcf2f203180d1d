import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Facing, useFlat } from '../../../game-kit/flat/context';
import type { TableMatch } from '../../../game-kit/match-props';
import { ConfirmDialog } from '../../../ui/Dialog';
import type { SheetTypes } from '../rules/sheet';
import { sideOf } from '../rules/sides';
import { FlatSheet } from './FlatSheet';
import { HeldSheet } from './HeldSheet';
import { FlatWithoutScores, HeldWithoutScores } from './NoScoreSheet';
import { useScoreWriter } from './score-writer';
import { sideName } from './side-names';
import { WinnerDialog } from './WinnerChoice';

export function Table({ match }: { readonly match: TableMatch<SheetTypes> }): JSX.Element {
  const { state } = match;
  const writer = useScoreWriter(match);
  const { unconfirmed } = writer;
  const [Held, Flat] = state.options.pickWinner ? [HeldWithoutScores, FlatWithoutScores] : [HeldSheet, FlatSheet];
  const Sheet = useFlat() ? Flat : Held;
  return (
    <>
      <Sheet match={match} writer={writer} />
      {writer.askingWhoWon && (
        <WinnerDialog
          match={match}
          onClose={writer.playOn}
          onPick={(winners) => match.tap({ type: 'finished', winners })}
        />
      )}
      {unconfirmed && (
        <Facing seat={unconfirmed.seat}>
          <ConfirmDialog
            title={t`This ends the match`}
            confirm={t`Change it`}
            onConfirm={() => writer.confirm(true)}
            onClose={() => writer.confirm(false)}
          >
            <p>
              {t`With this change, ${{ player: sideName(state, sideOf(state, unconfirmed.seat), match.name) }} has already reached the target.`}
            </p>
          </ConfirmDialog>
        </Facing>
      )}
    </>
  );
}
