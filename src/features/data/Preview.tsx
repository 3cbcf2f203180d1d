import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadFile } from '../../interchange/read-file';
import { Button } from '../../ui/Button';
import { shortDate } from '../../ui/dates';
import { Segmented } from '../../ui/fields';
import { useStore } from '../../ui/services';
import { alphabetical, dotted, formatNumber, isolated, listOf, titleText } from '../../ui/words';
import { BringBack } from './BringBack';
import { Caution } from './Caution';
import { ImportCounts } from './ImportCounts';
import type { Identity, Mapping } from './merge/people';
import type { Choices, ImportPlan } from './merge/plan';
import { describeFile, warningsOf } from './wording';

const MATCHES_SHOWN = 3;
const ROWS_AT_A_TIME = 12;

interface PreviewProps {
  readonly file: ReadFile;
  readonly plan: ImportPlan;
  readonly choices: Choices;
  onChange(choices: Choices): void;
}

export function Preview({ file, plan, choices, onChange }: PreviewProps): JSX.Element {
  const warnings = warningsOf(file, plan);
  const known = plan.mappings.filter(({ certain }) => certain).length;
  const uncertain = plan.mappings.filter(({ certain }) => !certain);
  return (
    <>
      <p>{describeFile(file)}</p>
      <ImportCounts plan={plan} />
      <BringBack
        counts={plan.counts}
        checked={choices.bringBack}
        onChange={(bringBack) => onChange({ ...choices, bringBack })}
      />
      <FirstMatches plan={plan} />
      <Section title={t`Warnings`} rows={warnings} show={(warning) => <Caution key={warning}>{warning}</Caution>} />
      <Section
        title={t`How these games are won`}
        rows={plan.undecidedGames}
        show={({ key, title, lowestWins }) => (
          <Segmented
            key={key}
            label={title}
            choices={[
              { value: false, label: t`Highest wins` },
              { value: true, label: t`Lowest wins` },
            ]}
            value={choices.lowestWins.get(key) ?? lowestWins}
            onChange={(lowest) => onChange({ ...choices, lowestWins: new Map(choices.lowestWins).set(key, lowest) })}
          />
        )}
      />
      <Section
        title={t`Who is who`}
        rows={uncertain}
        show={(mapping) => (
          <PersonChoice
            key={mapping.person.id}
            {...mapping}
            identity={choices.people.get(mapping.person.id) ?? mapping.identity}
            onChange={(identity) =>
              onChange({ ...choices, people: new Map(choices.people).set(mapping.person.id, identity) })
            }
          />
        )}
      />
      {known > 0 && (
        <p class="small quiet">
          {plural(known, { one: '# player is on this phone already.', other: '# players are on this phone already.' })}
        </p>
      )}
    </>
  );
}

/** Enough to see that dates and winners have been understood. */
function FirstMatches({ plan: { changes, mappings } }: { readonly plan: ImportPlan }): JSX.Element | null {
  const { players } = useStore();
  const results = changes.slice(0, MATCHES_SHOWN).filter((result) => result !== null);
  const nameOf = (id: string): string | undefined =>
    (players.find(id) ?? mappings.find(({ newId }) => newId === id)?.person)?.name;
  if (results.length === 0) return null;
  return (
    <div class="panel small">
      <ul class="stack" aria-label={t`The first matches`}>
        {results.map(({ id, title, night, seats }) => {
          const winners = seats
            .filter(({ winner }) => winner)
            .map(({ player, name }) => isolated((player ? nameOf(player) : name) ?? t`Guest`));
          return (
            <li key={id}>
              <b>
                <bdi>{titleText(title)}</bdi>
              </b>
              <span class="quiet"> · {dotted(shortDate(night), whoWon(winners))}</span>
            </li>
          );
        })}
        {changes.length > results.length && (
          <li class="quiet">
            {plural({ matches: changes.length - results.length }, { one: '# more match', other: '# more matches' })}
          </li>
        )}
      </ul>
    </div>
  );
}

function whoWon(winners: readonly string[]): string {
  const names = listOf(winners);
  return plural({ winners: winners.length }, { 0: 'Nobody won', one: `${names} won`, other: `${names} won` });
}

interface SectionProps<T> {
  readonly title: string;
  readonly rows: readonly T[];
  show(row: T): JSX.Element;
}

function Section<T>({ title, rows, show }: SectionProps<T>): JSX.Element | null {
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  if (rows.length === 0) return null;
  return (
    <section class="stack preview-section">
      <h3>{title}</h3>
      {rows.slice(0, shown).map(show)}
      {rows.length > shown && (
        <Button kind="quiet" onClick={() => setShown(shown * 2)}>
          {t`Show more (${{ remaining: formatNumber(rows.length - shown) }} left)`}
        </Button>
      )}
    </section>
  );
}

function PersonChoice({ person, identity, onChange }: Mapping & { onChange(identity: Identity): void }): JSX.Element {
  const players = useStore().players.rows.value.toSorted((one, other) => alphabetical(one.name, other.name));
  return (
    <label class="who">
      <span>
        <bdi>{person.name}</bdi>
      </span>
      <select
        class="text-field"
        aria-label={t`Who is ${{ name: person.name }}?`}
        value={identity.kind === 'player' ? identity.id : identity.kind}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'new' || value === 'guest' ? { kind: value } : { kind: 'player', id: value })
        }
      >
        <option value="new">{t`New player`}</option>
        <option value="guest">{t`Guest`}</option>
        {players.length > 0 && (
          <optgroup label={t`On this phone`}>
            {players.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </optgroup>
        )}
      </select>
    </label>
  );
}
