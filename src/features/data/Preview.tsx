import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ReadFile } from '../../interchange/read-file';
import { ResultSchema, validRows } from '../../records/schemas';
import { roster } from '../../storage/players';
import { Button } from '../../ui/Button';
import { shortDate } from '../../ui/dates';
import { Segmented } from '../../ui/fields';
import { countOf } from '../../ui/old-globals';
import { formatNumber, isolated, listOf, matchCount } from '../../ui/words';
import type { Identity, Mapping } from './merge/people';
import type { Choices, Plan } from './merge/plan';
import { Caution } from './pieces';
import { describeFile, warningsOf } from './wording';

const DIRECTIONS = [
  { value: false, label: 'Highest wins' },
  { value: true, label: 'Lowest wins' },
];
const MATCHES_SHOWN = 3;
const ROWS_AT_A_TIME = 12;

interface PreviewProps {
  readonly file: ReadFile;
  readonly plan: Plan;
  readonly choices: Choices;
  onChange(choices: Choices): void;
}

export function Preview({ file, plan, choices, onChange }: PreviewProps): JSX.Element {
  const warnings = warningsOf(file, plan);
  const known = plan.mappings.filter(({ certain }) => certain).length;
  const open = plan.mappings.filter(({ certain }) => !certain);
  return (
    <>
      <p>{describeFile(file)}</p>
      <Tally plan={plan} />
      <FirstMatches plan={plan} />
      <Section title="Warnings" rows={warnings} show={(warning) => <Caution key={warning}>{warning}</Caution>} />
      <Section
        title="How these games are won"
        rows={plan.openGames}
        show={({ key, title, lowestWins }) => (
          <Segmented
            key={key}
            label={title}
            choices={DIRECTIONS}
            value={choices.lowestWins.get(key) ?? lowestWins}
            onChange={(lowest) => onChange({ ...choices, lowestWins: new Map(choices.lowestWins).set(key, lowest) })}
          />
        )}
      />
      <Section
        title="Who is who"
        rows={open}
        show={(mapping) => (
          <Who
            key={mapping.person.id}
            {...mapping}
            identity={choices.people.get(mapping.person.id) ?? mapping.identity}
            onChange={(identity) =>
              onChange({ ...choices, people: new Map(choices.people).set(mapping.person.id, identity) })
            }
          />
        )}
      />
      {known > 0 && <p class="small quiet">{countOf(known, 'player is', 'players are')} on this phone already.</p>}
    </>
  );
}

export function Tally({
  plan: { counts, shelves },
  done,
}: {
  readonly plan: Plan;
  readonly done?: boolean;
}): JSX.Element {
  const added = counts.added + counts.diverged;
  const figures: [number, string][] = [
    [added, `${added === 1 ? 'match' : 'matches'} ${done ? 'added' : 'to add'}`],
    [counts.duplicates, `${counts.duplicates === 1 ? 'duplicate' : 'duplicates'} ${done ? 'skipped' : 'to skip'}`],
  ];
  if (counts.updated > 0) figures.push([counts.updated, done ? 'brought up to date' : 'to bring up to date']);
  const others: [number, string][] = [
    [shelves.players.length, 'new player'],
    [shelves.nights.length, 'named night'],
    [shelves.packs.length, 'pack'],
    [shelves.memos.length, 'remembered choice'],
  ];
  const also = others.filter(([count]) => count > 0).map(([count, thing]) => countOf(count, thing));
  return (
    <div class="stack">
      <ul class="row tally">
        {figures.map(([count, label]) => (
          <li key={label} class="panel">
            <span class="display">{formatNumber(count)}</span> <span class="small quiet">{label}</span>
          </li>
        ))}
      </ul>
      {also.length > 0 && <p class="small quiet">Also {listOf(also)}.</p>}
    </div>
  );
}

/** Enough to see that dates and winners have been understood. */
function FirstMatches({ plan: { changes, mappings } }: { readonly plan: Plan }): JSX.Element | null {
  const results = validRows(
    ResultSchema,
    changes.slice(0, MATCHES_SHOWN).map(({ entry }) => entry.result),
  );
  const nameOf = (id: string): string | undefined =>
    (roster.find(id) ?? mappings.find(({ newId }) => newId === id)?.person)?.name;
  if (results.length === 0) return null;
  return (
    <div class="panel small">
      <ul class="stack" aria-label="The first matches">
        {results.map(({ id, title, night, seats }) => {
          const winners = seats
            .filter(({ winner }) => winner)
            .map(({ player, name }) => isolated((player ? nameOf(player) : name) ?? 'a guest'));
          return (
            <li key={id}>
              <b>
                <bdi>{title}</bdi>
              </b>{' '}
              <span class="quiet">
                · {shortDate(night)} · {winners.length > 0 ? listOf(winners) : 'nobody'} won
              </span>
            </li>
          );
        })}
        {changes.length > results.length && (
          <li class="quiet">and {matchCount(changes.length - results.length)} more</li>
        )}
      </ul>
    </div>
  );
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
          Show more ({formatNumber(rows.length - shown)} left)
        </Button>
      )}
    </section>
  );
}

function Who({ person, identity, onChange }: Mapping & { onChange(identity: Identity): void }): JSX.Element {
  const players = roster.rows.value.toSorted((one, other) => one.name.localeCompare(other.name));
  return (
    <label class="who">
      <span>
        <bdi>{person.name}</bdi>
      </span>
      <select
        class="text-field"
        aria-label={`${person.name} is`}
        value={identity.kind === 'player' ? identity.id : identity.kind}
        onChange={({ currentTarget: { value } }) =>
          onChange(value === 'new' || value === 'guest' ? { kind: value } : { kind: 'player', id: value })
        }
      >
        <option value="new">New player</option>
        <option value="guest">Guest</option>
        {players.length > 0 && (
          <optgroup label="On this phone">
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
