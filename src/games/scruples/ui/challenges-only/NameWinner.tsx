import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { range } from '../../../../engine/lists';
import { isPresent, leftOf, othersFrom, present, type Seat } from '../../../../engine/table';
import type { ChairContent } from '../../../../game-kit/flat/ChairTile';
import { useFlat } from '../../../../game-kit/flat/context';
import { FlatScreen } from '../../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Keypad } from '../../../../ui/Keypad';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { dotted } from '../../../../ui/words';
import { MOST_CARDS } from '../../rules/events';
import type { Scruples } from '../../rules/state';
import type { WinnerDraft } from '../draft';
import { cardCount } from '../wording';
import './challenges-only.css';

const NOT_COUNTED = '?';
const ONE_MORE = '+';
const LARGEST_KEY = 9;

type Key = number | typeof NOT_COUNTED | typeof ONE_MORE;

interface CardKeysProps {
  readonly label: string;
  readonly cards: number | null;
  readonly columns: number;
  /** `done` is false while a large hand is being counted up. */
  readonly onChange: (cards: number | null, done: boolean) => void;
}

export function CardKeys({ label, cards, columns, onChange }: CardKeysProps): JSX.Element {
  const names = { [NOT_COUNTED]: t`Not counted`, [ONE_MORE]: t`More than that` };
  function press(key: Key): void {
    if (key === ONE_MORE) onChange(Math.min(MOST_CARDS, Math.max(cards ?? 0, LARGEST_KEY) + 1), false);
    else onChange(key === NOT_COUNTED ? null : key, true);
  }
  return (
    <Keypad<Key>
      label={label}
      keys={[NOT_COUNTED, ...range(LARGEST_KEY + 1), ONE_MORE]}
      columns={columns}
      selected={cards}
      keyLabel={(key) => (typeof key === 'number' ? undefined : names[key])}
      onKey={press}
    />
  );
}

export function handText(cards: number | null | undefined): string {
  return typeof cards === 'number' ? cardCount(cards) : t`Not counted`;
}

interface NameWinnerProps {
  readonly match: TableMatch<Scruples>;
  readonly draft: WinnerDraft;
}

/** Confirms the winner. Counting the other hands is optional, and takes one tap each. */
export function NameWinner({ match, draft }: NameWinnerProps): JSX.Element {
  const flat = useFlat();
  const { table, hands } = match.state;
  const { seat: winner, cards } = draft;
  const picked = isPresent(table, draft.picked) ? draft.picked : winner;
  const change = (part: Partial<WinnerDraft>): void => match.setDraft({ winner: { ...draft, ...part } });
  const close = (): void => match.setDraft({});
  const title = t`${{ winner: match.name(winner) }} wins`;
  const question = t`Cards left for ${{ player: match.name(picked) }}, if you like`;

  function count(held: number | null, done: boolean): void {
    const last = picked === winner || picked === othersFrom(table, winner).at(-1);
    change({
      cards: hands.map((_, seat) => (seat === picked ? held : (cards[seat] ?? null))),
      picked: done && !last ? leftOf(table, picked) : picked,
    });
  }

  const keys = <CardKeys label={question} cards={cards[picked] ?? null} columns={flat ? 4 : 6} onChange={count} />;
  const finish = (
    <Button kind="primary" onClick={() => match.tap({ type: 'winner-named', seat: winner, cards })}>
      {t`Finish the match`}
    </Button>
  );
  const chair = (seat: Seat): ChairContent => ({
    figure: cards[seat],
    label: dotted(match.name(seat), handText(cards[seat])),
    selected: seat === picked,
    onClick: () => change({ picked: seat }),
  });

  if (flat) {
    return (
      <FlatScreen
        match={match}
        turn={winner}
        chair={chair}
        onClose={close}
        actions={
          <>
            <Button kind="quiet" onClick={close}>
              {t`Cancel`}
            </Button>
            {finish}
          </>
        }
      >
        <div class="name-winner-flat">
          <h2 class="one-line">{title}</h2>
          <p class="small quiet">{question}</p>
          {keys}
        </div>
      </FlatScreen>
    );
  }
  return (
    <MatchScreen
      title={title}
      onClose={close}
      actions={
        <>
          <p class="small one-line" aria-hidden="true">
            {question}
          </p>
          {keys}
          {finish}
        </>
      }
    >
      <div class="player-choice" data-others>
        <PersonPicker
          label={t`Players whose cards are not counted share the last place.`}
          seating={match}
          seats={present(table)}
          selected={[picked]}
          note={(seat) => (typeof cards[seat] === 'number' ? handText(cards[seat]) : NOT_COUNTED)}
          onPick={(seat) => change({ picked: seat })}
        />
      </div>
    </MatchScreen>
  );
}
