import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { DateOrder } from '../../../interchange/dates';
import type { FileReading } from '../../../interchange/read-file';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { Segmented, TextField } from '../../../ui/fields';
import { Caution } from '../Caution';
import { ProgressBar } from '../ProgressBar';
import { Section } from '../Section';
import { describeRemark } from '../wording';
import { ColumnChoice } from './ColumnChoice';
import { EveryoneField } from './EveryoneField';
import { hasRole, namesPlayers, roleChange, withAnsweredRoles } from './roles';
import { questionsOf, type Reading } from './use-reading';
import { WouldRead } from './WouldRead';
import './questions.css';

const COLUMNS_SHOWN = 24;

/** Shows what each column of a table is taken for and how it would read, and asks for what the file does not say. */
export function Questions({
  reading,
  result,
}: {
  readonly reading: Reading;
  readonly result: FileReading;
}): JSX.Element {
  const { answers, answer, isCurrent } = reading;
  const { table, sheets = [], sheet = answers.sheet } = questionsOf(result);
  const columns = withAnsweredRoles(table?.columns ?? [], answers);
  const file = result.ok && result.value.kind !== 'backup' ? result.value : undefined;
  const needs = result.ok ? undefined : result.needs;
  const warnings = file?.warnings.length ?? 0;
  return (
    <>
      {sheets.length > 1 && (
        <label class="question">
          {t`Which sheet?`}
          <select
            class="text-field"
            value={sheet ?? ''}
            onChange={({ currentTarget }) => reading.chooseSheet(currentTarget.value)}
          >
            {sheet === undefined && (
              <option value="" disabled>
                {t`Choose…`}
              </option>
            )}
            {sheets.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      <div class="columns">
        <Section
          title={t`Is this what the columns hold?`}
          rows={columns}
          shownAtFirst={COLUMNS_SHOWN}
          show={(column) => (
            <ColumnChoice
              key={column.name}
              column={column}
              onChange={(role) => answer(roleChange(columns, column.name, role))}
            />
          )}
        />
      </div>
      {table && reading.remembered && (
        <p class="small quiet">{t`These are your answers for the last file with this header.`}</p>
      )}
      {table && !hasRole(columns, 'game') && (
        <div class="question-field">
          <TextField
            label={t`Which game?`}
            value={answers.game ?? ''}
            maxLength={MAX_NAME_LENGTH}
            onInput={(game) => answer({ game })}
          />
        </div>
      )}
      {table && !hasRole(columns, 'date') && (
        <label class="question">
          {t`On which date?`}
          <input
            class="text-field"
            type="date"
            value={answers.date ?? ''}
            onInput={({ currentTarget }) => answer({ date: currentTarget.value || undefined })}
          />
        </label>
      )}
      {table && !namesPlayers(columns) && (hasRole(columns, 'winner') || answers.everyone) && (
        <EveryoneField
          everyone={answers.everyone ?? []}
          winners={table.winners}
          onChange={(everyone) => answer({ everyone })}
        />
      )}
      {(needs === 'dateOrder' || answers.dateOrder) && (
        <Segmented<DateOrder | undefined>
          label={t`Which comes first in this file’s dates?`}
          choices={[
            { value: 'dmy', label: t`Day first` },
            { value: 'mdy', label: t`Month first` },
          ]}
          value={answers.dateOrder}
          onChange={(dateOrder) => answer({ dateOrder })}
        />
      )}
      {file && (
        <WouldRead file={file} lowestWins={answers.lowestWins} onLowestWins={(lowestWins) => answer({ lowestWins })} />
      )}
      {warnings > 0 && (
        <p class="small quiet">
          {plural(warnings, { one: 'The next step shows # warning.', other: 'The next step shows # warnings.' })}
        </p>
      )}
      {!table && !isCurrent && <ProgressBar label={t`Reading the file…`} />}
      {!result.ok && (table || isCurrent) && <Caution alert={!needs}>{describeRemark(result)}</Caution>}
    </>
  );
}
