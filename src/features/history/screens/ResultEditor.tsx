import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { randomId } from '../../../engine/random';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type ResultRecord } from '../../../records/schemas';
import { addResult, correctResult } from '../../../storage/edits';
import { Button } from '../../../ui/Button';
import { Segmented, TextField } from '../../../ui/fields';
import { useServices, useStore } from '../../../ui/services';
import { attemptWithUndo } from '../attempt';
import { type Draft, draftOf, winnersIn, withDraft } from '../draft';
import { gameTitled, suggestedGames } from '../known-games';
import type { HistoryProps } from '../shown-history';
import { isDay, sameTimeOn } from '../statistics/days';
import { DraftRows } from './DraftRows';
import { HistoryPage } from './HistoryPage';
import { NightField, nightError } from './NightField';
import { PlayerChoice } from './PlayerChoice';

interface ResultEditorProps extends HistoryProps {
  /** The night to offer, if it is a date. */
  readonly night: string;
  /** The result to correct. Without one, a match is added. */
  readonly before?: ResultRecord;
}

/** What must still be filled in before the draft can be saved. */
function missingFrom(draft: Draft, tonight: string, before: ResultRecord | undefined): string | null {
  if (tidy(draft.title) === '' && before?.title !== '') return t`Choose the game.`;
  if (draft.rows.length === 0) return t`Add who played.`;
  if (!before && !draft.decided && !winnersIn(draft).includes(true))
    return t`Enter the scores, or tap the winner’s crown.`;
  return nightError(draft.night, tonight);
}

export function ResultEditor({ history, night, before }: ResultEditorProps): JSX.Element {
  const store = useStore();
  const { toast, goBack, replace } = useServices();
  const [newId] = useState(randomId);
  const [draft, setDraft] = useState<Draft>(() =>
    before
      ? draftOf(before)
      : { title: '', lowestWins: false, night: isDay(night) ? night : history.tonight, rows: [], decided: false },
  );
  const change = (part: Partial<Draft>): void => setDraft((now) => ({ ...now, ...part }));
  const missing = missingFrom(draft, history.tonight, before);
  const retitle = (title: string): void =>
    change({ title, lowestWins: gameTitled(title, history.games).lowestWins ?? draft.lowestWins });
  const seat = (player: string | null): void =>
    change({ rows: [...draft.rows, { player, score: null, place: null, winner: false }] });

  // The page stays until the new match has been read back, or its night might show up empty.
  const addedTo = history.results.find((result) =>
    [result, ...(result.twins ?? [])].some(({ id }) => id === newId),
  )?.night;
  useLayoutEffect(() => {
    if (addedTo) (addedTo === night ? goBack : replace)(history.link('night', addedTo));
  }, [addedTo]);

  async function save(): Promise<void> {
    const { game, title } = gameTitled(draft.title, history.games);
    if (before) {
      const at = draft.night === before.night ? before.at : sameTimeOn(draft.night, before.at);
      const after = withDraft({ ...before, game, title, night: draft.night, at }, draft);
      if (await attemptWithUndo(toast, t`Result corrected`, () => correctResult(store, before, after))) {
        goBack(history.link('match', before.id));
      }
      return;
    }
    // It follows the matches that its night already has.
    const latest = history.results.findLast((result) => result.night === draft.night);
    const at = Math.max(sameTimeOn(draft.night, Date.now()), latest ? latest.at + 1 : Number.NEGATIVE_INFINITY);
    const blank = {
      id: newId,
      game,
      title,
      lowestWins: false,
      night: draft.night,
      at,
      minutes: null,
      digital: false,
      seats: [],
    };
    await attemptWithUndo(toast, t`Match added`, () =>
      addResult(store, withDraft({ ...blank, status: 'played' }, draft)),
    );
  }

  return (
    <HistoryPage
      history={history}
      title={before ? t`Correct the result` : t`Add a past match`}
      actions={
        <>
          {missing && <p class="small quiet">{missing}</p>}
          <Button kind="primary" disabled={missing !== null} onClick={save}>
            {before ? t`Save the result` : t`Add the match`}
          </Button>
        </>
      }
    >
      <Segmented
        label={t`Game`}
        choices={suggestedGames(history.games).map((title) => ({ value: title, label: title }))}
        value={gameTitled(draft.title, history.games).title}
        onChange={retitle}
      />
      <div class="row history-fields">
        <TextField
          label={t`Name of the game`}
          value={draft.title}
          placeholder={t`Any game`}
          maxLength={MAX_NAME_LENGTH}
          onInput={retitle}
        />
        <NightField night={draft.night} tonight={history.tonight} onChange={(chosen) => change({ night: chosen })} />
      </div>
      <Segmented
        label={t`Which score wins`}
        hideLabel
        choices={[
          { value: true, label: t`Lowest wins` },
          { value: false, label: t`Highest wins` },
        ]}
        value={draft.lowestWins}
        onChange={(lowestWins) => change({ lowestWins })}
      />
      <DraftRows draft={draft} onChange={change} />
      <PlayerChoice
        history={history}
        label={t`Add a player`}
        without={draft.rows.map(({ player }) => player)}
        allowNew
        onPick={seat}
      />
      <Button kind="outline" onClick={() => seat(null)}>
        {t`Add a guest`}
      </Button>
    </HistoryPage>
  );
}
