import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { randomId } from '../../../engine/random';
import { tidy } from '../../../engine/text';
import { MAX_NAME_LENGTH, type ResultRecord } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Segmented, TextField } from '../../../ui/fields';
import { goBack, replace } from '../../../ui/old-globals';
import { attemptWithUndo } from '../attempt';
import { type Draft, draftOf, hasSameSeats, winnersIn, withDraft } from '../draft';
import { addResult, replaceResult } from '../edits';
import { gameTitled, suggestedGames } from '../known-games';
import type { LedgerProps } from '../ledger';
import { isDay, sameTimeOn } from '../statistics/days';
import { DraftRows } from './DraftRows';
import { NightField, nightFault } from './NightField';
import { Page } from './Page';
import { PlayerChoice } from './PlayerChoice';

interface ResultEditorProps extends LedgerProps {
  /** The night to offer, if it is a date. */
  readonly night: string;
  /** The result to correct. Without one, a match is added. */
  readonly before?: ResultRecord;
}

function lackOf(draft: Draft, tonight: string, adding: boolean): string | null {
  if (tidy(draft.title) === '') return 'Choose the game.';
  if (draft.rows.length === 0) return 'Add who played.';
  if (adding && !draft.decided && !winnersIn(draft).includes(true))
    return 'Enter the scores, or tap the winner’s crown.';
  return nightFault(draft.night, tonight);
}

export function ResultEditor({ ledger, night, before }: ResultEditorProps): JSX.Element {
  const [newId] = useState(randomId);
  const [draft, setDraft] = useState<Draft>(() =>
    before
      ? draftOf(before)
      : { title: '', lowestWins: false, night: isDay(night) ? night : ledger.tonight, rows: [], decided: false },
  );
  const change = (part: Partial<Draft>): void => setDraft((now) => ({ ...now, ...part }));
  const lack = lackOf(draft, ledger.tonight, !before);
  const retitle = (title: string): void =>
    change({ title, lowestWins: gameTitled(title, ledger.games).lowestWins ?? draft.lowestWins });
  const seat = (player: string | null): void =>
    change({ rows: [...draft.rows, { player, score: null, place: null, winner: false }] });

  // The page stays until the new match has been read back, or its night might show up empty.
  const addedTo = ledger.results.find(({ id }) => id === newId)?.night;
  useLayoutEffect(() => {
    if (addedTo) (addedTo === night ? goBack : replace)(ledger.link('night', addedTo));
  }, [addedTo]);

  async function save(): Promise<void> {
    const { game, title } = gameTitled(draft.title, ledger.games);
    if (before) {
      const at = draft.night === before.night ? before.at : sameTimeOn(draft.night, before.at);
      const after = withDraft({ ...before, game, title, night: draft.night, at }, draft);
      if (await attemptWithUndo('Result corrected', () => replaceResult(before, after, hasSameSeats(draft, before)))) {
        goBack(ledger.link('match', before.id));
      }
      return;
    }
    // It follows the matches that its night already has.
    const latest = ledger.results.findLast((result) => result.night === draft.night);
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
    await attemptWithUndo('Match added', () => addResult(withDraft({ ...blank, status: 'played' }, draft)));
  }

  return (
    <Page
      ledger={ledger}
      title={before ? 'Correct the result' : 'Add a past match'}
      actions={
        <>
          {lack && <p class="small quiet">{lack}</p>}
          <Button kind="primary" disabled={lack !== null} onClick={save}>
            {before ? 'Save the result' : 'Add the match'}
          </Button>
        </>
      }
    >
      <Segmented
        label="Game"
        choices={suggestedGames(ledger.games).map((title) => ({ value: title, label: title }))}
        value={gameTitled(draft.title, ledger.games).title}
        onChange={retitle}
      />
      <div class="row history-fields">
        <TextField
          label="Name of the game"
          value={draft.title}
          placeholder="Any game"
          maxLength={MAX_NAME_LENGTH}
          onInput={retitle}
        />
        <NightField night={draft.night} tonight={ledger.tonight} onChange={(chosen) => change({ night: chosen })} />
      </div>
      <Segmented
        label="Which score wins"
        hideLabel
        choices={[
          { value: true, label: 'Lowest wins' },
          { value: false, label: 'Highest wins' },
        ]}
        value={draft.lowestWins}
        onChange={(lowestWins) => change({ lowestWins })}
      />
      <DraftRows draft={draft} onChange={change} />
      <PlayerChoice
        ledger={ledger}
        label="Add a player"
        without={draft.rows.map(({ player }) => player)}
        enrolling
        onPick={seat}
      />
      <Button kind="outline" onClick={() => seat(null)}>
        Add a guest
      </Button>
    </Page>
  );
}
