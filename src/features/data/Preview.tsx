import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { ReadFile } from '../../interchange/read-file';
import { useStore } from '../../ui/services';
import { alphabetical } from '../../ui/words';
import { BringBack } from './BringBack';
import { Caution } from './Caution';
import { ChangedMatches } from './ChangedMatches';
import { DirectionChoice, onlyGameOf } from './DirectionChoice';
import { FirstMatches, MATCHES_SHOWN } from './FirstMatches';
import { ImportCounts } from './ImportCounts';
import type { Choices, ImportPlan } from './merge/import-plan';
import type { Identity, Mapping } from './merge/people';
import { Section } from './Section';
import { describeFile, warningsOf } from './wording';

interface PreviewProps {
  readonly file: ReadFile;
  readonly plan: ImportPlan;
  readonly choices: Choices;
  onChange(choices: Choices): void;
}

export function Preview({ file, plan, choices, onChange }: PreviewProps): JSX.Element {
  const { players } = useStore();
  const nameOf = (id: string): string | undefined =>
    plan.mappings.find(({ newId, identity }) => newId === id && identity.kind === 'new')?.person.name ??
    players.find(id)?.name;
  const firstMatches = plan.changes
    .slice(0, MATCHES_SHOWN)
    .filter((result) => result !== null)
    .map((result) => ({
      ...result,
      seats: result.seats.map((seat) => ({ ...seat, name: seat.player ? nameOf(seat.player) : seat.name })),
    }));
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
      {plan.changed && (
        <ChangedMatches
          changed={plan.changed}
          chosen={choices.changed}
          onChange={(changed) => onChange({ ...choices, changed })}
        />
      )}
      <FirstMatches label={t`The first matches`} matches={firstMatches} count={plan.changes.length} />
      <Section title={t`Warnings`} rows={warnings} show={(warning) => <Caution key={warning}>{warning}</Caution>} />
      <Section
        title={t`How these games are won`}
        rows={file.kind === 'table' && onlyGameOf(file.plays) ? [] : plan.undecidedGames}
        show={({ key, title, lowestWins }) => (
          <DirectionChoice
            key={key}
            label={title}
            lowestWins={choices.lowestWins.get(key) ?? lowestWins}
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
