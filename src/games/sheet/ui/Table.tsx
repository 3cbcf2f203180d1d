import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { SeatSchema } from '../../../engine/table';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { draftOf, type TableMatch } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { ConfirmDialog } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Hint';
import { useStore } from '../../../ui/services';
import { typedNumber } from '../../../ui/typed-number';
import { referee } from '../rules';
import { openRound, playedRounds, type Scored, type SheetTypes, stillToScore, targetReached } from '../rules/scores';
import { type Box, Grid } from './Grid';
import { rememberGame } from './recent-games';
import { ScoreKeypad } from './ScoreKeypad';
import { leadText, subtitle } from './wording';

const DraftSchema = v.object({ round: v.number(), seat: SeatSchema, text: v.string() });

/** More columns than this do not fit a phone, so the leader may be out of sight. */
const VISIBLE_COLUMNS = 5;

export function Table({ match }: { readonly match: TableMatch<SheetTypes> }): JSX.Element {
  const { state } = match;
  const { memos } = useStore();
  // A change to an earlier round that would end the match waits here until it is confirmed.
  const [unconfirmed, setUnconfirmed] = useState<Scored | null>(null);
  useEffect(() => rememberGame(memos, state.options), [state.options]);

  const open = openRound(state);
  const waiting = stillToScore(state);
  const { text, ...cursor } = draftOf(match, DraftSchema) ?? { round: open, seat: waiting[0] ?? 0, text: '' };
  const midRound = playedRounds(state).length > open;

  function enter(points: number | null): void {
    const event: Scored = { type: 'scored', ...cursor, points };
    if (cursor.round < open && targetReached(referee.apply(state, event))) setUnconfirmed(event);
    else match.tap(event);
  }

  /** As in a spreadsheet, moving to another box enters what was typed. */
  function pick(box: Box): void {
    if (box.round === cursor.round && box.seat === cursor.seat) return;
    const points = typedNumber(text);
    if (points !== null) enter(points);
    match.setDraft({ ...box, text: '' });
  }

  /** For games in which only one player scores in a round. */
  function zeroTheRest(): void {
    match.tap(...waiting.map((seat): Scored => ({ type: 'scored', round: open, seat, points: 0 })));
  }

  return (
    <MatchScreen
      subtitle={subtitle(state)}
      actions={
        <ScoreKeypad
          person={match.person(cursor.seat)}
          round={cursor.round}
          old={state.rounds[cursor.round]?.[cursor.seat]}
          text={text}
          onType={(typed) => match.setDraft({ ...cursor, text: typed })}
          onEnter={enter}
        >
          {midRound ? (
            <Button
              kind="outline"
              label={t`Others 0: they score nothing this round`}
              disabled={text !== ''}
              onClick={zeroTheRest}
            >
              {t`Others 0`}
            </Button>
          ) : (
            <Button kind="outline" disabled={text !== '' || open === 0} onClick={() => match.tap({ type: 'finished' })}>
              {t`Finish`}
            </Button>
          )}
        </ScoreKeypad>
      }
    >
      <Hint id="sheet:boxes">{t`Type a score, then Enter. Tap any box to write there instead.`}</Hint>
      {state.table.order.length > VISIBLE_COLUMNS && (
        <p class="one-line small quiet">{leadText(state, match.name) || t`Nobody is ahead`}</p>
      )}
      <Grid match={match} cursor={cursor} onPick={pick} />
      {unconfirmed && (
        <ConfirmDialog
          title={t`This ends the match`}
          confirm={t`Change it`}
          onConfirm={() => {
            setUnconfirmed(null);
            match.tap(unconfirmed);
          }}
          onClose={() => setUnconfirmed(null)}
        >
          <p>{t`With this change, ${{ player: match.name(unconfirmed.seat) }} has already reached the target.`}</p>
        </ConfirmDialog>
      )}
    </MatchScreen>
  );
}
