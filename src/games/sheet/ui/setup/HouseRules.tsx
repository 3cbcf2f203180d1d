import { plural, t } from '@lingui/core/macro';
import { Target } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey, tidy } from '../../../../engine/text';
import type { OptionsProps } from '../../../../game-kit/game-screens';
import { sameJson } from '../../../../records/order';
import { MAX_NAME_LENGTH } from '../../../../records/schemas';
import { Button } from '../../../../ui/Button';
import { Segmented, Switch, TextField } from '../../../../ui/fields';
import { ListRow } from '../../../../ui/ListRow';
import { NumberDialog } from '../../../../ui/NumberPad';
import { MOST_CATEGORIES, type Options } from '../../rules/options';
import { pointsText } from '../wording';

/** One a line, or with commas between them. A name that is repeated counts once. */
function categoriesIn(text: string): string[] {
  const names = text.split(/[\n,]/).map((name) => tidy(name, MAX_NAME_LENGTH));
  return names.filter((name, at) => name && names.findIndex((other) => nameKey(other) === nameKey(name)) === at);
}

export function HouseRules(props: OptionsProps<Options>): JSX.Element {
  const { options, onChange } = props;
  const [typed, setTyped] = useState('');
  const [naming, setNaming] = useState(false);
  if (options.pickWinner) return <p class="quiet">{t`No score is kept, so there is nothing more to set.`}</p>;

  const named = categoriesIn(typed);
  const inCategories = naming || options.categories.length > 0;
  // What was typed stays as it was typed, unless another title has brought its own categories.
  const text = sameJson(named.slice(0, MOST_CATEGORIES), options.categories) ? typed : options.categories.join('\n');

  function type(next: string, wanted = true): void {
    setTyped(next);
    setNaming(wanted);
    onChange({ ...options, categories: wanted ? categoriesIn(next).slice(0, MOST_CATEGORIES) : [] });
  }

  return (
    <>
      <Segmented
        label={t`Each row of the sheet is`}
        choices={[
          { value: false, label: t`A round` },
          { value: true, label: t`A category` },
        ]}
        value={inCategories}
        onChange={(wanted) => type(wanted ? typed : text, wanted)}
      />
      {inCategories ? (
        <TextField
          label={t`Categories, one a line`}
          placeholder={t`Fields, Animals, Bonus…`}
          rows={6}
          value={text}
          error={
            named.length > MOST_CATEGORIES
              ? plural(
                  { categories: MOST_CATEGORIES },
                  { one: 'Only the first is used.', other: 'Only the first # are used.' },
                )
              : undefined
          }
          onInput={type}
        />
      ) : (
        <RoundRules {...props} />
      )}
      {options.kind === 'teams' && (
        <Switch
          label={t`Each player scores`}
          note={t`A team has the sum of its players’ scores.`}
          checked={options.memberScores}
          onChange={(memberScores) => onChange({ ...options, memberScores })}
        />
      )}
    </>
  );
}

function RoundRules({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { target } = options;

  function aim(points: number): void {
    setAsking(false);
    onChange({ ...options, target: points || null });
  }

  return (
    <>
      <Segmented
        label={t`The sheet shows`}
        choices={[
          { value: false, label: t`Who deals` },
          { value: true, label: t`Whose turn` },
        ]}
        value={options.takesTurns}
        note={options.takesTurns ? t`Players score one after another.` : t`The deal passes left after each round.`}
        onChange={(takesTurns) => onChange({ ...options, takesTurns })}
      />
      <ListRow
        Icon={Target}
        title={t`Target`}
        note={target === null ? t`None: you say when it ends` : pointsText(target)}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <NumberDialog
          title={t`Target`}
          initial={target}
          decimal
          confirm={t`Set the target`}
          onDone={aim}
          onClose={() => setAsking(false)}
        >
          <p class="small quiet">{t`The match ends after the round in which a total reaches it.`}</p>
          {target !== null && (
            <Button kind="quiet" onClick={() => aim(0)}>
              {t`Clear the target`}
            </Button>
          )}
        </NumberDialog>
      )}
    </>
  );
}
