import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { randomId } from '../../../engine/random';
import { tidy } from '../../../engine/text';
import { OTHER_GAME } from '../../../records/own-games';
import { MAX_NAME_LENGTH, type ResultRecord } from '../../../records/schemas';
import { isDay, sameTimeOn } from '../../../records/statistics/days';
import { addResult, correctResult } from '../../../storage/edits';
import { Button } from '../../../ui/Button';
import { Segmented, TextField } from '../../../ui/fields';
import { useNameEntry } from '../../../ui/name-entry';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import { gameTitled, suggestedGames } from '../known-games';
import { isPickContradicted, type ResultDraft, resultDraftOf, winnersIn, withDraft } from '../result-draft';
import type { HistoryProps } from '../shown-history';
import { DraftRows } from './DraftRows';
import { HistoryPage } from './HistoryPage';
import { NightField, nightError } from './NightField';
import { PlayerChoice } from './PlayerChoice';
import { WinnerDialog } from './WinnerDialog';

interface ResultEditorProps extends HistoryProps {
  /** The night to offer, if it is a date. */
  readonly night: string;
  /** The result to correct. Without one, a match is added. */
  readonly before?: ResultRecord;
}

/** What must still be filled in before the draft can be saved. */
function missingFrom(draft: ResultDraft, tonight: string, before: ResultRecord | undefined): string | null {
  if (tidy(draft.title) === '' && before?.game !== OTHER_GAME) return t`Choose the game.`;
  if (draft.rows.length === 0) return t`Add who played.`;
  if (!before && !draft.decided && !winnersIn(draft).includes(true))
    return t`Enter the scores, or tap the winner’s crown.`;
  return nightError(draft.night, tonight);
}

function withPlayer(draft: ResultDraft, player: string | null): ResultDraft {
  return { ...draft, rows: [...draft.rows, { player, score: null, place: null, winner: false }] };
}

export function ResultEditor({ history, night, before }: ResultEditorProps): JSX.Element {
  const store = useStore();
  const { toast, goBack, replace } = useServices();
  const [newId] = useState(randomId);
  const [draft, setDraft] = useState<ResultDraft>(() =>
    before
      ? resultDraftOf(before)
      : { title: '', lowestWins: false, night: isDay(night) ? night : history.tonight, rows: [], decided: false },
  );
  const [askingWinner, setAskingWinner] = useState(false);
  const change = (part: Partial<ResultDraft>): void => setDraft((now) => ({ ...now, ...part }));
  const entry = useNameEntry(`result.${before?.id ?? 'new'}`, draft.rows);
  const missing = missingFrom(tidy(entry.text) ? withPlayer(draft, null) : draft, history.tonight, before);
  const retitle = (title: string): void =>
    change({ title, lowestWins: gameTitled(title, history.games).lowestWins ?? draft.lowestWins });
  const seat = (player: string | null): void => setDraft(withPlayer(draft, player));

  // The page stays until the new match has been read back, or its night might show up empty.
  const added = history.result(newId);
  useLayoutEffect(() => {
    // If another phone or a file had already entered this match, its page says so.
    if (added?.twins) replace(history.link('match', added.id));
    else if (added) (added.night === night ? goBack : replace)(history.link('night', added.night));
  }, [added?.id]);

  /** A name that is still in its field counts too. */
  function submit(): void {
    const typed = entry.take();
    if (typed === 'refused') return;
    const entered = typed ? withPlayer(draft, typed.player) : draft;
    setDraft(entered);
    if (isPickContradicted(entered)) setAskingWinner(true);
    else void save(entered);
  }

  async function save(entered: ResultDraft): Promise<void> {
    setAskingWinner(false);
    setDraft(entered);
    const { game, title } = gameTitled(entered.title, history.games);
    if (before) {
      const at = entered.night === before.night ? before.at : sameTimeOn(entered.night, before.at);
      const after = withDraft({ ...before, game, title, night: entered.night, at }, entered);
      if (await tryEditWithUndo(toast, t`Result corrected`, () => correctResult(store, before, after))) {
        goBack(history.link('match', before.id));
      }
      return;
    }
    // It follows the matches that its night already has.
    const latest = history.results.findLast((result) => result.night === entered.night);
    const at = Math.max(sameTimeOn(entered.night, Date.now()), latest ? latest.at + 1 : Number.NEGATIVE_INFINITY);
    const blank = {
      id: newId,
      game,
      title,
      lowestWins: false,
      night: entered.night,
      at,
      minutes: null,
      digital: false,
      seats: [],
    };
    await tryEditWithUndo(toast, t`Match added`, () =>
      addResult(store, withDraft({ ...blank, status: 'played' }, entered)),
    );
  }

  return (
    <HistoryPage
      history={history}
      title={before ? t`Correct the result` : t`Add a past match`}
      actions={
        <>
          {missing && <p class="small quiet">{missing}</p>}
          <Button kind="primary" disabled={missing !== null} onClick={submit}>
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
        entry={entry}
        onPick={seat}
      />
      <Button kind="outline" onClick={() => seat(null)}>
        {t`Add a guest`}
      </Button>
      {askingWinner && (
        <WinnerDialog history={history} draft={draft} onAnswer={save} onClose={() => setAskingWinner(false)} />
      )}
    </HistoryPage>
  );
}
