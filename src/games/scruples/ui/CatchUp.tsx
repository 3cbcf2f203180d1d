import { t } from '@lingui/core/macro';
import { Minus, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { toggled, updated } from '../../../engine/lists';
import { present, type Seat } from '../../../engine/table';
import { MatchScreen } from '../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../game-kit/match-props';
import { NameTag } from '../../../ui/Avatar';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { PersonPicker } from '../../../ui/PersonPicker';
import { speakingClock } from '../rules/calls';
import { MOST_CARDS, type ScruplesEvent } from '../rules/events';
import { hasFifth, type Scruples, type ScruplesState } from '../rules/state';
import type { Parties } from '../rules/verdict';
import type { ActualTable } from './draft';
import './catch-up.css';

interface CatchUpProps {
  readonly match: TableMatch<Scruples>;
  readonly actual: ActualTable;
}

/** The events that make the state match what was entered. An empty hand ends the match, so its event comes last. */
function catchUpEvents(state: ScruplesState, { hands, fifths, turn }: ActualTable): ScruplesEvent[] {
  const seats = present(state.table);
  return [
    ...seats
      .filter((seat) => fifths.includes(seat) === hasFifth(state, seat))
      .map((seat) => ({ type: 'fifth-set', seat, spent: fifths.includes(seat) }) as const),
    ...(turn === state.table.turn ? [] : [{ type: 'turn-handed', seat: turn } as const]),
    ...seats
      .map((seat) => ({ type: 'hand-set', seat, cards: hands[seat] ?? state.hands[seat] ?? 0 }) as const)
      .filter(({ seat, cards }) => cards !== state.hands[seat])
      .sort((one, other) => other.cards - one.cards),
  ];
}

/** For players who went on without the phone: sets every hand, every Fifth card and the turn, as one step. */
export function CatchUp({ match, actual }: CatchUpProps): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const close = (): void => match.setDraft({});
  const events = catchUpEvents(match.state, actual);
  return (
    <MatchScreen
      title={t`Catch up`}
      subtitle={t`Enter the real hands`}
      onClose={close}
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => setChallenging(true)}>
            {t`Challenge anyone`}
          </Button>
          <Button kind="primary" onClick={() => (events.length > 0 ? match.tap(...events) : close())}>
            {t`Done`}
          </Button>
        </div>
      }
    >
      <p class="catch-up-row small quiet" aria-hidden="true">
        <span>{t`Whose turn`}</span>
        <span>{t`Fifth card`}</span>
        <span>{t`Cards left`}</span>
      </p>
      <ul class="catch-up">
        {present(match.state.table).map((seat) => (
          <Row key={seat} match={match} actual={actual} seat={seat} />
        ))}
      </ul>
      {challenging && <AnyChallenge match={match} first={events} onClose={() => setChallenging(false)} />}
    </MatchScreen>
  );
}

function Row({ match, actual, seat }: CatchUpProps & { readonly seat: Seat }): JSX.Element {
  const { fifths, turn } = actual;
  const player = match.name(seat);
  const hands = match.state.hands.map((cards, at) => actual.hands[at] ?? cards);
  const cards = hands[seat] ?? 0;
  const spent = fifths.includes(seat);
  const change = (part: Partial<ActualTable>): void => match.setDraft({ catchUp: { ...actual, ...part } });
  const add = (more: number): void => change({ hands: updated(hands, seat, () => cards + more) });
  return (
    <li class="catch-up-row">
      <button
        type="button"
        aria-label={t`${player}’s turn`}
        aria-pressed={seat === turn}
        onClick={() => change({ turn: seat })}
      >
        <NameTag person={match.person(seat)} size={26} />
      </button>
      <button
        type="button"
        class="small"
        aria-label={spent ? t`${player}’s Fifth card: used` : t`${player}’s Fifth card: held`}
        data-spent={spent}
        onClick={() => change({ fifths: toggled(fifths, seat) })}
      >
        {spent ? t({ message: 'Used', context: 'a Fifth card' }) : t({ message: 'Held', context: 'a Fifth card' })}
      </button>
      <span class="catch-up-cards" data-repeat>
        <button
          type="button"
          aria-label={t`One card fewer for ${player}`}
          disabled={cards === 0}
          onClick={() => add(-1)}
        >
          <Minus size={20} aria-hidden />
        </button>
        <output class="display" aria-label={t`${player}’s cards`}>
          {cards}
        </output>
        <button
          type="button"
          aria-label={t`One card more for ${player}`}
          disabled={cards === MOST_CARDS}
          onClick={() => add(1)}
        >
          <Plus size={20} aria-hidden />
        </button>
      </span>
    </li>
  );
}

interface AnyChallengeProps extends Pick<CatchUpProps, 'match'> {
  /** The changes entered so far. They are played in the same step, before the challenge. */
  readonly first: readonly ScruplesEvent[];
  onClose(): void;
}

function AnyChallenge({ match, first, onClose }: AnyChallengeProps): JSX.Element {
  const [defendant, setDefendant] = useState<Seat | null>(null);
  const challenge = (parties: Parties): void => {
    const clock = speakingClock(match.state, match.now());
    onClose();
    match.tap(...first, { type: 'challenged', ...parties, clock, catchingUp: true });
  };
  return (
    <Dialog
      title={
        defendant === null
          ? t`Whose answer is challenged?`
          : t`Who says that ${{ defendant: match.name(defendant) }} lied?`
      }
      onClose={onClose}
    >
      <PersonPicker
        label={t`For an answer that was not entered on this phone.`}
        seating={match}
        seats={present(match.state.table)}
        disabled={(seat) => seat === defendant}
        onPick={(seat) => (defendant === null ? setDefendant(seat) : challenge({ challenger: seat, defendant }))}
      />
    </Dialog>
  );
}
