import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { randomId } from '../../../engine/random';
import { tidy } from '../../../engine/text';
import { withSuggestions } from '../../../game-kit/titles/suggested-titles';
import { OTHER_GAME } from '../../../records/own-games';
import type { ResultRecord } from '../../../records/schemas';
import { isDay, sameTimeOn } from '../../../records/statistics/days';
import { type HowWon, knownTitles, titleNamed } from '../../../records/titles';
import { addResult, correctResult } from '../../../storage/edits';
import { rememberTitle } from '../../../storage/titles';
import { Button } from '../../../ui/Button';
import { useNameEntry } from '../../../ui/name-entry';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { useServices, useStore } from '../../../ui/services';
import { HistoryPage } from '../screens/HistoryPage';
import { nightError } from '../screens/NightField';
import type { HistoryProps, ShownHistory } from '../shown-history';
import { useTypedForm } from '../typed-form';
import { draftWith, seating } from './draft-changes';
import { gameTitled, suggestedGames } from './known-games';
import { ResultFields } from './ResultFields';
import {
  blankDraft,
  isAgainstTheGame,
  isPickContradicted,
  type ResultDraft,
  ResultDraftSchema,
  resultDraftOf,
  winnersIn,
  withDraft,
} from './result-draft';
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
  if (draft.noResult) return nightError(draft.night, tonight);
  if (draft.rows.length === 0) return t`Add who played.`;
  if (isAgainstTheGame(draft)) {
    const together = draft.howWon.kind === 'cooperative';
    if (draft.beatTheGame === null)
      return together ? t`Say whether the game was won or lost.` : t`Add who else played, or say how it ended.`;
  } else if (!before && !draft.decided && !winnersIn(draft).includes(true)) {
    return draft.howWon.pickWinner ? t`Tap the winner’s crown.` : t`Enter the scores, or tap the winner’s crown.`;
  }
  return nightError(draft.night, tonight);
}

/** A match with nobody in it yet, which follows those that its night already has. */
function newResult({ results }: ShownHistory, id: string, night: string): ResultRecord {
  const latest = results.findLast((result) => result.night === night);
  const at = Math.max(sameTimeOn(night, Date.now()), latest ? latest.at + 1 : Number.NEGATIVE_INFINITY);
  const unknown = { game: OTHER_GAME, title: '', lowestWins: false, minutes: null, digital: false };
  return { ...unknown, id, night, at, status: 'played', seats: [] };
}

/** What someone answered differently from what the form offered. */
function answered(offered: HowWon, { kind, lowestWins, pickWinner }: HowWon): Partial<HowWon> {
  return {
    ...(kind !== offered.kind && { kind }),
    ...(lowestWins !== offered.lowestWins && { lowestWins }),
    ...(pickWinner !== offered.pickWinner && { pickWinner }),
  };
}

export function ResultEditor({ history, night, before }: ResultEditorProps): JSX.Element {
  const store = useStore();
  const { toast, goBack, replace } = useServices();
  const [newId] = useState(randomId);
  const [askingWinner, setAskingWinner] = useState(false);
  const titleRows = store.titles.rows.value;
  const played = useMemo(() => knownTitles(titleRows, history.results), [titleRows, history.results]);
  const titles = useMemo(() => withSuggestions(played), [played]);
  const place = `result.${before?.id ?? `new.${night}`}`;
  const form = useTypedForm(place, v.partial(ResultDraftSchema));
  const start = before
    ? resultDraftOf(before, titleNamed(titles, before.title)?.kind)
    : blankDraft(isDay(night) ? night : history.tonight);
  const draft = draftWith(start, form.changes, titles);
  const entry = useNameEntry(place, draft.rows);
  const missing = missingFrom(
    tidy(entry.text) ? { ...draft, ...seating(draft, null) } : draft,
    history.tonight,
    before,
  );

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
    const seated = typed ? seating(draft, typed.player) : {};
    if (typed) form.change(seated);
    if (isPickContradicted({ ...draft, ...seated })) setAskingWinner(true);
    else void save({ ...draft, ...seated });
  }

  async function save(entered: ResultDraft): Promise<void> {
    setAskingWinner(false);
    const base = before ?? newResult(history, newId, entered.night);
    const at = entered.night === base.night ? base.at : sameTimeOn(entered.night, base.at);
    const game = before?.title === entered.title ? before : gameTitled(entered.title, titles);
    const after = withDraft({ ...base, game: game.game, title: game.title, night: entered.night, at }, entered);
    const answers = answered(draftWith(start, { ...form.changes, howWon: undefined }, titles).howWon, entered.howWon);
    const saved = await tryEditWithUndo(toast, before ? t`Result corrected` : t`Match added`, async () => {
      const undo = await (before ? correctResult(store, before, after) : addResult(store, after));
      if (Object.keys(answers).length > 0) rememberTitle(store, { name: after.title, ...answers });
      form.forget();
      return undo;
    });
    if (saved && before) goBack(history.link('match', before.id));
  }

  return (
    <HistoryPage
      history={history}
      title={before ? t`Correct the result` : t`Add a past match`}
      back={before ? history.link('match', before.id) : history.link()}
      actions={
        <>
          {missing && <p class="small quiet">{missing}</p>}
          <Button kind="primary" disabled={missing !== null} onClick={submit}>
            {before ? t`Save the result` : t`Add the match`}
          </Button>
        </>
      }
    >
      <ResultFields
        history={history}
        draft={draft}
        suggested={suggestedGames(draft.title, played, titles)}
        title={gameTitled(draft.title, titles).title}
        entry={entry}
        onChange={form.change}
      />
      {Object.keys(form.changes).length > 0 && (
        <Button kind="quiet" onClick={form.startAgain}>
          {before ? t`Discard these changes` : t`Empty the form`}
        </Button>
      )}
      {askingWinner && (
        <WinnerDialog history={history} draft={draft} onAnswer={save} onClose={() => setAskingWinner(false)} />
      )}
    </HistoryPage>
  );
}
