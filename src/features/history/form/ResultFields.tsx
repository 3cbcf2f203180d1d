import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { HowWonFields } from '../../../game-kit/titles/HowWonFields';
import { TeamPicker } from '../../../game-kit/titles/TeamPicker';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Segmented, Switch, TextField } from '../../../ui/fields';
import type { NameEntry } from '../../../ui/name-entry';
import { peopleIn } from '../../../ui/people';
import { LocationField } from '../screens/LocationField';
import { NightField } from '../screens/NightField';
import { PlayerChoice } from '../screens/PlayerChoice';
import type { HistoryProps } from '../shown-history';
import { DraftRows } from './DraftRows';
import { type DraftChange, regrouping, seating } from './draft-changes';
import { isAgainstTheGame, type ResultDraft, rowsOf } from './result-draft';

interface ResultFieldsProps extends HistoryProps {
  readonly draft: ResultDraft;
  readonly suggested: readonly string[];
  /** The title that the typed one means. */
  readonly title: string;
  readonly entry: NameEntry;
  onChange(part: DraftChange): void;
}

export function ResultFields({ history, draft, suggested, title, entry, onChange }: ResultFieldsProps): JSX.Element {
  const { rows, noResult } = draft;
  const teams = rowsOf(draft).flatMap(({ team }) => team ?? []);
  const [againstTheGame, together] = [isAgainstTheGame(draft), draft.howWon.kind === 'cooperative'];
  const wonOrLost = (
    <Segmented<boolean | 'unknown' | null>
      label={together ? t`Against the game` : t`If it was played solo`}
      choices={[
        { value: true, label: t({ message: 'Won', context: 'against the game' }) },
        { value: false, label: t({ message: 'Lost', context: 'against the game' }) },
        { value: 'unknown', label: t`No result` },
      ]}
      value={noResult ? 'unknown' : draft.beatTheGame}
      onChange={(won) => onChange({ noResult: won === 'unknown', beatTheGame: won === 'unknown' ? null : won })}
    />
  );
  return (
    <>
      <div class="row history-fields">
        <TextField
          label={t`Name of the game`}
          value={draft.title}
          placeholder={t`Any game`}
          maxLength={MAX_NAME_LENGTH}
          onInput={(typed) => onChange({ title: typed })}
        />
        <NightField night={draft.night} tonight={history.tonight} onChange={(night) => onChange({ night })} />
      </div>
      {suggested.length > 0 && (
        <Segmented
          label={t`Game`}
          hideLabel
          choices={suggested.map((name) => ({ value: name, label: name }))}
          value={title}
          onChange={(chosen) => onChange({ title: chosen })}
        />
      )}
      {/* The choices stay as they are while players are added one by one. */}
      <HowWonFields value={draft.howWon} players={2} onChange={(howWon) => onChange({ howWon })} />
      <DraftRows draft={draft} onChange={onChange} />
      {together && wonOrLost}
      <PlayerChoice
        history={history}
        label={t`Add a player`}
        without={rows.map(({ player }) => player)}
        entry={entry}
        onPick={(player) => onChange(seating(draft, player))}
      />
      <Button kind="outline" onClick={() => onChange(seating(draft, null))}>
        {t`Add a guest`}
      </Button>
      {teams.length > 2 && (
        <TeamPicker
          people={peopleIn(rows, history.player)}
          teams={teams}
          onChange={(chosen) => onChange(regrouping(draft, chosen))}
        />
      )}
      {againstTheGame && !together && wonOrLost}
      {!againstTheGame && (
        <Switch
          label={t`No result was recorded`}
          checked={noResult}
          onChange={(unknown) => onChange({ noResult: unknown })}
        />
      )}
      <LocationField history={history} location={draft.location} onChange={(location) => onChange({ location })} />
    </>
  );
}
