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
import type { Standing } from './draft';
import './catch-up.css';

interface CatchUpProps {
  readonly match: TableMatch<Scruples>;
  readonly standing: Standing;
}

/** An empty hand ends the match, so it comes last. */
function changes(state: ScruplesState, { hands, fifths, turn }: Standing): ScruplesEvent[] {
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

/** For a table that forgot the phone: every hand, every Fifth and the turn, as one step. */
export function CatchUp({ match, standing }: CatchUpProps): JSX.Element {
  const [challenging, setChallenging] = useState(false);
  const close = (): void => match.setDraft({});
  const events = changes(match.state, standing);
  return (
    <MatchScreen
      title="Catch up"
      subtitle="Set the table as it really is"
      onClose={close}
      actions={
        <div class="row">
          <Button kind="outline" onClick={() => setChallenging(true)}>
            Challenge anyone
          </Button>
          <Button kind="primary" onClick={() => (events.length > 0 ? match.tap(...events) : close())}>
            Done
          </Button>
        </div>
      }
    >
      <p class="catch-up-row small quiet" aria-hidden="true">
        <span>Whose turn</span>
        <span>Fifth</span>
        <span>Cards left</span>
      </p>
      <ul class="catch-up">
        {present(match.state.table).map((seat) => (
          <Row key={seat} match={match} standing={standing} seat={seat} />
        ))}
      </ul>
      {challenging && <AnyChallenge match={match} first={events} onClose={() => setChallenging(false)} />}
    </MatchScreen>
  );
}

function Row({ match, standing, seat }: CatchUpProps & { readonly seat: Seat }): JSX.Element {
  const { fifths, turn } = standing;
  const name = match.name(seat);
  const hands = match.state.hands.map((cards, at) => standing.hands[at] ?? cards);
  const cards = hands[seat] ?? 0;
  const spent = fifths.includes(seat);
  const change = (part: Partial<Standing>): void => match.setDraft({ catchUp: { ...standing, ...part } });
  const add = (more: number): void => change({ hands: updated(hands, seat, () => cards + more) });
  return (
    <li class="catch-up-row">
      <button
        type="button"
        aria-label={`${name}’s turn`}
        aria-pressed={seat === turn}
        onClick={() => change({ turn: seat })}
      >
        <NameTag person={match.person(seat)} size={26} />
      </button>
      <button
        type="button"
        class="small"
        aria-label={`${name}’s Fifth: ${spent ? 'spent' : 'held'}`}
        data-spent={spent}
        onClick={() => change({ fifths: toggled(fifths, seat) })}
      >
        {spent ? 'Spent' : 'Held'}
      </button>
      <span class="catch-up-cards" data-repeat>
        <button type="button" aria-label={`One card fewer for ${name}`} disabled={cards === 0} onClick={() => add(-1)}>
          <Minus size={20} aria-hidden />
        </button>
        <output class="display" aria-label={`${name}’s cards`}>
          {cards}
        </output>
        <button
          type="button"
          aria-label={`One card more for ${name}`}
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
  /** The changes made so far, which are played along with it. */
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
      title={defendant === null ? 'Whose answer?' : `Who says that ${match.name(defendant)} lied?`}
      onClose={onClose}
    >
      <PersonPicker
        label="For an answer that the phone was not told about."
        seating={match}
        seats={present(match.state.table)}
        disabled={(seat) => seat === defendant}
        onPick={(seat) => (defendant === null ? setDefendant(seat) : challenge({ challenger: seat, defendant }))}
      />
    </Dialog>
  );
}
