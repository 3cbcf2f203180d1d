import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { shortListOf } from '../../../ui/night-leaders';
import { peopleIn } from '../../../ui/people';
import { isolated } from '../../../ui/words';
import type { HistoryProps } from '../shown-history';
import { type ResultDraft, winnersIn, withPickKept } from './result-draft';

interface WinnerDialogProps extends HistoryProps {
  readonly draft: ResultDraft;
  onAnswer(draft: ResultDraft): void;
  onClose(): void;
}

/** Asks who won, once the scores have changed against the winners who were picked by hand. */
export function WinnerDialog({ history, draft, onAnswer, onClose }: WinnerDialogProps): JSX.Element {
  const people = peopleIn(draft.rows, history.player);
  const namesOfWinners = (answer: ResultDraft): string[] =>
    winnersIn(answer).flatMap((won, seat) => (won ? [isolated(people[seat]?.name ?? '')] : []));
  const [byScore, kept] = [{ ...draft, decided: false }, withPickKept(draft)];
  const [bestNames, pickedNames] = [namesOfWinners(byScore), namesOfWinners(kept)];
  const [best, picked] = [shortListOf(bestNames), shortListOf(pickedNames)];
  return (
    <Dialog
      title={t`Who won?`}
      onClose={onClose}
      actions={
        <>
          <Button kind="primary" onClick={() => onAnswer(byScore)}>
            {plural({ players: bestNames.length }, { one: `${best} won`, other: `${best} won` })}
          </Button>
          <Button kind="outline" onClick={() => onAnswer(kept)}>
            {plural({ players: pickedNames.length }, { one: `${picked} still won`, other: `${picked} still won` })}
          </Button>
        </>
      }
    >
      <p>
        {plural(
          { players: bestNames.length },
          {
            one: `You picked ${picked}, but ${best} now has the best score.`,
            other: `You picked ${picked}, but ${best} now have the best score.`,
          },
        )}
      </p>
    </Dialog>
  );
}
