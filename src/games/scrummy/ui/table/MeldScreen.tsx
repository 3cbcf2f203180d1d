import { t } from '@lingui/core/macro';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../../engine/lists';
import { present, type Seat } from '../../../../engine/table';
import { tidy } from '../../../../engine/text';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Die } from '../../../../ui/Die';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { SMALLEST_MELD } from '../../rules/cards';
import { type Claim, LONGEST_NAME, type MeldPlay } from '../../rules/events';
import type { Scrummy } from '../../rules/referee';
import { cardsNotLaid, eventFor, nextMeldId } from '../../rules/state';
import { Arranger } from '../meld/Arranger';
import { CardKeys, RollKeys, TypedCards } from '../meld/keys';
import { chosenMeld, MeldFeedback } from '../meld/MeldFeedback';
import { NameField } from '../meld/NameField';
import { Receivers } from '../meld/Receivers';
import { rolledText } from '../wording';
import type { MeldDraft } from './draft';

interface MeldScreenProps {
  readonly match: TableMatch<Scrummy>;
  readonly draft: MeldDraft;
}

export function MeldScreen({ match, draft }: MeldScreenProps): JSX.Element {
  const { state } = match;
  const { seat, roll, cards, pattern, name } = draft;
  const { deck } = state.options;
  const [changing, setChanging] = useState(false);
  const edit = (change: Partial<MeldDraft>): void => match.setDraft({ ...draft, ...change });
  const close = (): void => match.setDraft(null);

  if (roll === null) {
    const enterRoll = (rolled: number): void => {
      if (seat === state.table.turn) match.tap({ type: 'rolled', seat, roll: rolled });
      edit({ roll: rolled });
    };
    return (
      <MatchScreen title={t`Meld`} onClose={close} actions={<RollKeys deck={deck} roll={null} onRoll={enterRoll} />}>
        <div class="scrummy-strip">
          <Die value={null} />
        </div>
        <h2 class="scrummy-centred">{t`What did ${{ player: match.name(seat) }} roll?`}</h2>
      </MatchScreen>
    );
  }

  const subtitle = rolledText(match.name(seat), roll);
  const play = (to: Seat, meld: Claim): MeldPlay => ({ type: 'melded', seat, to, id: nextMeldId(state), roll, meld });
  const receivers = { match, melder: seat, points: sum(cards) };

  if (name !== null) {
    const propose = (to: Seat): boolean =>
      match.tap(eventFor(state, play(to, { pattern: 'invented', name: tidy(name, LONGEST_NAME), cards })));
    return (
      <MatchScreen
        title={t`Invent a pattern`}
        subtitle={subtitle}
        onClose={() => edit({ name: null })}
        actions={
          <Receivers {...receivers} label={t`Ask to lay it in front of`} ready={tidy(name) !== ''} onPick={propose} />
        }
      >
        <Arranger cards={cards} numberOf={Number} onChange={(arranged) => edit({ cards: arranged })} />
        <NameField name={name} onChange={(typed) => edit({ name: typed })} />
      </MatchScreen>
    );
  }

  const meld = chosenMeld(roll, cards, pattern);
  const setCards = (typed: number[]): void => edit({ cards: typed });
  // Cards that make no pattern are sent as they are, so that the refusal says why and the table can overrule it.
  const lay = (to: Seat): boolean =>
    match.tap(meld ? eventFor(state, play(to, meld)) : play(to, { pattern: 'invented', name: '', cards }));
  return (
    <MatchScreen
      title={t`Meld`}
      subtitle={subtitle}
      onClose={close}
      actions={
        <>
          <CardKeys deck={deck} cards={cards} onChange={setCards} />
          <Receivers {...receivers} ready={cards.length > 0} onPick={lay} />
          <Button kind="outline" disabled={cards.length < SMALLEST_MELD} onClick={() => edit({ name: '' })}>
            {t`Invent a pattern`}
          </Button>
        </>
      }
    >
      <TypedCards cards={cards} arranged={meld?.cards} onChange={setCards}>
        <button
          type="button"
          class="scrummy-die"
          aria-label={t`Change the player or the roll`}
          onClick={() => setChanging(true)}
        >
          <Die value={roll} size={56} />
          <Pencil size={14} aria-hidden />
        </button>
      </TypedCards>
      <MeldFeedback
        options={state.options}
        available={cardsNotLaid(state)}
        roll={roll}
        cards={cards}
        pattern={pattern}
        onPattern={(picked) => edit({ pattern: picked })}
        onCards={setCards}
      />
      {changing && (
        <Dialog
          title={t`Whose meld, on which roll?`}
          onClose={() => setChanging(false)}
          actions={
            <Button kind="primary" onClick={() => setChanging(false)}>
              {t`Done`}
            </Button>
          }
        >
          <PersonPicker
            label={t`Laid by`}
            seating={match}
            seats={present(state.table)}
            selected={[seat]}
            onPick={(by) => edit({ seat: by })}
          />
          <RollKeys deck={deck} roll={roll} onRoll={(rolled) => edit({ roll: rolled })} />
        </Dialog>
      )}
    </MatchScreen>
  );
}
