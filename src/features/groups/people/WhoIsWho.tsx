import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Player } from '../../../records/schemas';
import { Select } from '../../../ui/Select';
import { alphabetical, isolated } from '../../../ui/words';
import { type Answers, answerFor, type Newcomer } from './who-is-who';

interface WhoIsWhoProps {
  readonly newcomers: readonly Newcomer[];
  /** The players on this phone whom they may be. */
  readonly candidates: readonly Player[];
  readonly answers: Answers;
  onChange(answers: Answers): void;
}

/** Asks who the people from another phone are on this one. It shows nothing where there is nobody to choose. */
export function WhoIsWho({ newcomers, candidates, answers, onChange }: WhoIsWhoProps): JSX.Element | null {
  if (newcomers.length === 0 || candidates.length === 0) return null;
  const sorted = candidates.toSorted((one, other) => alphabetical(one.name, other.name));
  const isTakenBeside = (newcomer: Newcomer, id: string): boolean =>
    newcomers.some((other) => other !== newcomer && answerFor(other, answers) === id);
  return (
    <section class="stack">
      <h2 class="group-heading">{t`Who is who`}</h2>
      <div class="who-is-who">
        {newcomers.map((newcomer) => (
          <Select
            key={newcomer.player.id}
            label={t`Who is ${{ name: isolated(newcomer.player.name) }}?`}
            choices={[
              { value: null, label: t`Someone new` },
              ...sorted
                .filter(({ id }) => id === answerFor(newcomer, answers) || !isTakenBeside(newcomer, id))
                .map(({ id, name }) => ({ value: id, label: t`My ${{ name: isolated(name) }}` })),
            ]}
            isChosen={(id) => id === answerFor(newcomer, answers)}
            onChange={(id) => onChange(new Map(answers).set(newcomer.player.id, id))}
          />
        ))}
      </div>
    </section>
  );
}
