import { t } from '@lingui/core/macro';
import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../../engine/lists';
import { present, type Seat } from '../../../../engine/table';
import type { ChairContent } from '../../../../game-kit/flat/ChairTile';
import { FlatScreen } from '../../../../game-kit/flat/FlatScreen';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Die } from '../../../../ui/Die';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { SMALLEST_MELD } from '../../rules/cards';
import { cardsNotLaid } from '../../rules/state';
import { CardKeys, RollButton, RollKeys, TypedCards } from '../meld/keys';
import { chosenMeld, MeldFeedback } from '../meld/MeldFeedback';
import { Receivers, scoreChangeText } from '../meld/Receivers';
import { rolledText } from '../wording';
import { scoreAtChair } from './chair';
import { choosesRoll, layTyped, type MeldEntry } from './meld-entry';
import './flat-meld.css';

/** A meld's cards and then who gets it, on a phone that someone holds. */
export function HeldMeldKeypad(entry: MeldEntry): JSX.Element {
  const { match, draft, roll, edit } = entry;
  const { seat, cards, pattern } = draft;
  const [changing, setChanging] = useState(false);
  const typed = { cards, onChange: (changed: number[]) => edit({ cards: changed }) };
  return (
    <MatchScreen
      title={seat === null ? t`Check a meld` : t`Meld`}
      subtitle={seat === null ? t`On a roll of ${roll}` : rolledText(match.name(seat), roll)}
      onClose={() => match.setDraft(null)}
      actions={
        <>
          <CardKeys {...typed} deck={match.state.options.deck} />
          <Receivers
            match={match}
            melder={seat}
            points={sum(cards)}
            label={seat === null ? t`Add its points to` : t`Lay it in front of`}
            ready={cards.length > 0}
            onPick={(to) => layTyped(entry, to)}
          />
        </>
      }
    >
      <TypedCards {...typed} arranged={chosenMeld(roll, cards, pattern)?.cards}>
        {choosesRoll(match) ? (
          <RollButton roll={roll} label={changeLabel(entry)} onClick={() => setChanging(true)} />
        ) : (
          <Die value={roll} />
        )}
      </TypedCards>
      <Feedback {...entry} />
      {changing && <ChangeDialog {...entry} onClose={() => setChanging(false)} />}
    </MatchScreen>
  );
}

/** The same in the centre of a phone that lies flat. The receiver is picked by their chair. */
export function FlatMeldKeypad(entry: MeldEntry): JSX.Element {
  const { match, draft, roll, edit } = entry;
  const { seat, cards, pattern } = draft;
  const [changing, setChanging] = useState(false);
  const typed = { cards, onChange: (changed: number[]) => edit({ cards: changed }) };
  const meld = chosenMeld(roll, cards, pattern);
  const close = (): void => match.setDraft(null);
  const chair = (to: Seat): ChairContent => {
    const score = scoreAtChair(match, to);
    if (to === seat || cards.length === 0) return score;
    const note = scoreChangeText(score.figure, sum(cards));
    const label = `${match.name(to)} ${note}`;
    return { ...score, note, label, selected: meld && true, onClick: () => layTyped(entry, to) };
  };
  return (
    <FlatScreen match={match} turn={seat} facing={seat ?? draft.facing ?? null} chair={chair} onClose={close}>
      <div class="scrummy-flat-meld">
        <div>
          <TypedCards {...typed} arranged={meld?.cards} />
          <Feedback {...entry} nextStep={t`Tap the player who gets it.`} />
        </div>
        <CardKeys {...typed} deck={match.state.options.deck}>
          <RollButton roll={roll} label={changeLabel(entry)} onClick={() => setChanging(true)} />
          <button type="button" class="scrummy-close-key" aria-label={t`Back`} onClick={close}>
            <X size={22} aria-hidden />
          </button>
        </CardKeys>
      </div>
      {changing && <ChangeDialog {...entry} onClose={() => setChanging(false)} />}
    </FlatScreen>
  );
}

/** The melder, where this phone may pick another. */
function changeableMelder({ match, draft }: MeldEntry): Seat | null {
  return match.atTable ? draft.seat : null;
}

function changeLabel(entry: MeldEntry): string {
  return changeableMelder(entry) === null ? t`Change the roll` : t`Change the player or the roll`;
}

function Feedback({ match, draft, roll, edit, nextStep }: MeldEntry & { readonly nextStep?: string }): JSX.Element {
  const { seat, cards, pattern } = draft;
  return (
    <MeldFeedback
      options={match.state.options}
      available={cardsNotLaid(match.state)}
      roll={roll}
      cards={cards}
      pattern={pattern}
      nextStep={nextStep}
      onPattern={(picked) => edit({ pattern: picked })}
      onCards={(fixed) => edit({ cards: fixed })}
    >
      {seat !== null && (
        <button type="button" disabled={cards.length < SMALLEST_MELD} onClick={() => edit({ name: '' })}>
          {t`Invent a pattern`}
        </button>
      )}
    </MeldFeedback>
  );
}

function ChangeDialog({ onClose, ...entry }: MeldEntry & { readonly onClose: () => void }): JSX.Element {
  const { match, roll, edit } = entry;
  const melder = changeableMelder(entry);
  const { table, options } = match.state;
  return (
    <Dialog
      title={melder === null ? t`What was rolled?` : t`Whose meld, on which roll?`}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={onClose}>
          {t`Done`}
        </Button>
      }
    >
      <RollKeys deck={options.deck} roll={roll} onRoll={(rolled) => edit({ roll: rolled })} />
      {melder !== null && (
        <PersonPicker
          label={t`Laid by`}
          seating={match}
          seats={present(table)}
          selected={[melder]}
          onPick={(seat) => edit({ seat })}
        />
      )}
    </Dialog>
  );
}
