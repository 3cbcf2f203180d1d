import { t } from '@lingui/core/macro';
import { Pencil, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { range } from '../../../engine/lists';
import type { GuestProps } from '../../../game-kit/game-screens';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import { Button } from '../../../ui/Button';
import { isOwnBox } from '../rules/own-turn';
import { boxOf, openRound, stillToScore } from '../rules/scores';
import type { SheetTypes } from '../rules/sheet';
import { Grid } from './Grid';
import { ScoreKeypad } from './ScoreKeypad';
import { type Box, useScoreWriter } from './score-writer';
import { subtitle, waitingText } from './wording';

/** A player's own phone: the sheet, and the keypad for as long as a box of theirs is empty. */
export function Guest({ match, seat, mayEnter, board }: GuestProps<SheetTypes>): ComponentChildren {
  const { state } = match;
  const writer = useScoreWriter(match);
  if (!mayEnter) return board;
  const isOwn = (box: Box): boolean => isOwnBox(state, seat, box);
  const empty = range(state.rounds.length).find(
    (round) => isOwn({ round, seat }) && boxOf(state, round, seat) === undefined,
  );
  const cursor = writer.draft ?? (empty === undefined ? undefined : { round: empty, seat, text: '' });
  const actions = cursor ? (
    <ScoreKeypad
      match={match}
      box={cursor}
      text={cursor.text}
      onType={(text) => match.setDraft({ ...cursor, text })}
      onEnter={(points) => writer.enter(cursor, points)}
    >
      {empty === undefined && <Button kind="outline" Icon={X} label={t`Cancel`} onClick={() => match.setDraft(null)} />}
    </ScoreKeypad>
  ) : (
    <>
      <p class="quiet">
        {stillToScore(state).length > 0 ? waitingText(state, match.name) : t`Finish the match on the table phone.`}
      </p>
      <Button
        Icon={Pencil}
        onClick={() => writer.moveTo({ round: openRound(state), seat })}
      >{t`Change my score`}</Button>
    </>
  );
  return (
    <MatchScreen subtitle={subtitle(state, match.name)} actions={actions}>
      <Grid match={match} cursor={cursor} onPick={writer.moveTo} mayPick={isOwn} />
    </MatchScreen>
  );
}
