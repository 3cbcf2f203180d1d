import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Seat } from '../../../engine/table';
import type { Onlooker } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { Digits } from '../../../ui/flat/Digits';
import { MOST_CARDS } from '../rules/events';
import { hasFifth, type Scruples } from '../rules/state';
import type { CatchUpDraft } from './draft';

interface RowProps {
  readonly onChange: (part: Partial<CatchUpDraft>) => void;
}

export function ColumnHeadings(): JSX.Element {
  return (
    <p class="catch-up-row catch-up-headings quiet" aria-hidden="true">
      <span>{t`Whose turn`}</span>
      <span>{t`Fifth card`}</span>
      <span>{t`Cards left`}</span>
    </p>
  );
}

interface PlayerRowProps extends RowProps {
  /** With what has been entered so far. */
  readonly match: Onlooker<Scruples>;
  readonly draft: CatchUpDraft;
  readonly seat: Seat;
}

export function PlayerRow({ match, draft, seat, onChange }: PlayerRowProps): JSX.Element {
  const { state } = match;
  const player = match.name(seat);
  const held = hasFifth(state, seat);
  const listed = (seats: readonly Seat[], wanted: boolean): Seat[] => [
    ...seats.filter((other) => other !== seat),
    ...(wanted ? [seat] : []),
  ];
  const toggleFifth = (): void =>
    onChange({ fifths: listed(draft.fifths, held), fifthsHeld: draft.fifthsHeld && listed(draft.fifthsHeld, !held) });
  const setCards = (cards: number): void =>
    onChange({ hands: state.hands.map((_, other) => (other === seat ? cards : (draft.hands[other] ?? null))) });
  return (
    <div class="catch-up-row">
      <button
        type="button"
        aria-label={t`${player}’s turn`}
        aria-pressed={seat === state.table.turn}
        onClick={() => onChange({ turn: seat })}
      >
        <NameTag person={match.person(seat)} size={26} />
        <span class="catch-up-caption one-line">{seat === state.table.turn ? t`Asks next` : t`Give the turn`}</span>
      </button>
      <button
        type="button"
        class="small"
        aria-label={held ? t`${player}’s Fifth card: held` : t`${player}’s Fifth card: used`}
        data-spent={!held}
        onClick={toggleFifth}
      >
        {held ? t({ message: 'Held', context: 'a Fifth card' }) : t({ message: 'Used', context: 'a Fifth card' })}
        <span class="catch-up-caption one-line">{t`Fifth card`}</span>
      </button>
      <Stepper
        value={state.hands[seat] ?? 0}
        range={[0, MOST_CARDS]}
        labels={{
          fewer: t`One card fewer for ${player}`,
          value: t`${player}’s cards`,
          more: t`One card more for ${player}`,
        }}
        onChange={setCards}
      />
    </div>
  );
}

/** Under a limit of laps, once the phone has lost count of them. */
export function LapRow({
  lap,
  laps,
  onChange,
}: RowProps & { readonly lap: number; readonly laps: number }): JSX.Element {
  return (
    <div class="catch-up-row catch-up-lap">
      <span class="small">{t`Which lap, of ${laps}?`}</span>
      <Stepper
        value={lap}
        range={[1, laps]}
        labels={{ fewer: t`One lap back`, value: t`Lap`, more: t`One lap on` }}
        onChange={(lap) => onChange({ lap })}
      />
    </div>
  );
}

interface StepperProps {
  readonly value: number;
  readonly range: readonly [number, number];
  readonly labels: Readonly<Record<'fewer' | 'value' | 'more', string>>;
  readonly onChange: (value: number) => void;
}

function Stepper({ value, range: [least, most], labels, onChange }: StepperProps): JSX.Element {
  return (
    <span class="catch-up-stepper" data-repeat>
      <button type="button" aria-label={labels.fewer} disabled={value <= least} onClick={() => onChange(value - 1)}>
        <Minus size={20} aria-hidden />
      </button>
      <output class="display" aria-label={labels.value}>
        <Digits value={value} />
      </output>
      <button type="button" aria-label={labels.more} disabled={value >= most} onClick={() => onChange(value + 1)}>
        <Plus size={20} aria-hidden />
      </button>
    </span>
  );
}
