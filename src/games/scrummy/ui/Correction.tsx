import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../engine/lists';
import type { CorrectionProps } from '../../../game-kit/game-screens';
import { Button } from '../../../ui/Button';
import { NumberPad } from '../../../ui/NumberPad';
import { typedNumber } from '../../../ui/typed-number';
import { formatNumber } from '../../../ui/words';
import { isAccepted } from '../rules/apply';
import { isInsertion } from '../rules/check';
import type { LayOffPlay, MeldPlay, Play, ScrummyEvent } from '../rules/events';
import type { Scrummy } from '../rules/referee';
import { cardsNotLaid, findTableMeld, scores } from '../rules/state';
import { Arranger, Inserter } from './meld/Arranger';
import { addedIn, type Extension, extensionOf, orderOf, withAdded } from './meld/extension';
import { CardKeys, RollButton, RollKeys, TypedCards } from './meld/keys';
import { chosenMeld, MeldFeedback } from './meld/MeldFeedback';
import { NameField } from './meld/NameField';
import { Receivers } from './meld/Receivers';
import { pointsObjection } from './wording';

type Props<Event> = Pick<CorrectionProps<Scrummy>, 'before'> & { readonly event: Event; onSave(event: Event): void };

export function isCorrectable({ type }: ScrummyEvent): boolean {
  return ['melded', 'laid-off', 'proposed', 'ruled', 'votes-revealed', 'points-added'].includes(type);
}

export function Correction({ event, before, onSave }: CorrectionProps<Scrummy>): JSX.Element | null {
  switch (event.type) {
    case 'melded':
    case 'laid-off':
      return <PlayCorrection event={event} before={before} onSave={onSave} />;
    case 'proposed':
      return <PlayCorrection event={event.play} before={before} onSave={(play) => onSave({ ...event, play })} />;
    case 'ruled':
      return <VerdictCorrection accepted={event.accepted} onSave={onSave} />;
    case 'votes-revealed':
      return <VerdictCorrection accepted={isAccepted(event.votes)} onSave={onSave} />;
    case 'points-added':
      return <PointsCorrection event={event} before={before} onSave={onSave} />;
    default:
      return null;
  }
}

/** A secret ballot's verdict is replaced by a spoken one, as nobody knows whose vote was wrong. */
function VerdictCorrection({
  accepted,
  onSave,
}: {
  readonly accepted: boolean;
  onSave(event: ScrummyEvent): void;
}): JSX.Element {
  return (
    <Button kind="primary" onClick={() => onSave({ type: 'ruled', accepted: !accepted })}>
      {accepted ? t`The judges rejected it` : t`The judges accepted it`}
    </Button>
  );
}

function PlayCorrection({ event, ...rest }: Props<Play>): JSX.Element {
  return event.type === 'melded' ? (
    <MeldCorrection event={event} {...rest} />
  ) : (
    <LayOffCorrection event={event} {...rest} />
  );
}

function MeldCorrection({ event, before, onSave }: Props<MeldPlay>): JSX.Element {
  const { options } = before.state;
  const [cards, setCards] = useState(event.meld.cards);
  const [pattern, setPattern] = useState<string>(event.meld.pattern);
  const [name, setName] = useState(event.meld.pattern === 'invented' ? event.meld.name : '');
  const [roll, setRoll] = useState(event.roll);
  const [to, setTo] = useState(event.to);
  const [keys, setKeys] = useState<'cards' | 'roll'>('cards');
  const isNamed = event.meld.pattern === 'invented' && event.meld.name !== '';
  const known = isNamed ? undefined : chosenMeld(roll, cards, pattern);
  const enterRoll = (rolled: number): void => {
    setRoll(rolled);
    setKeys('cards');
  };
  return (
    <>
      {isNamed ? (
        <>
          <Arranger cards={cards} numberOf={Number} onChange={setCards} />
          <NameField name={name} onChange={setName} />
        </>
      ) : (
        <>
          <TypedCards cards={cards} arranged={known?.cards} onChange={setCards}>
            <RollButton roll={roll} label={t`Change the roll`} onClick={() => setKeys('roll')} />
          </TypedCards>
          <p class="small quiet scrummy-centred">{t`Type the right cards, or tap a wrong card to take it out.`}</p>
          <MeldFeedback
            options={options}
            available={cardsNotLaid(before.state)}
            roll={roll}
            cards={cards}
            pattern={pattern}
            onPattern={setPattern}
            onCards={setCards}
          />
        </>
      )}
      {keys === 'roll' ? (
        <RollKeys deck={options.deck} roll={roll} onRoll={enterRoll} />
      ) : (
        <CardKeys deck={options.deck} cards={cards} replacing={cards === event.meld.cards} onChange={setCards} />
      )}
      <Receivers
        match={before}
        melder={event.seat}
        points={sum(cards)}
        ready
        label={t`In front of`}
        selected={to}
        onPick={setTo}
      />
      <Save
        disabled={cards.length === 0}
        onSave={() => onSave({ ...event, to, roll, meld: known ?? { pattern: 'invented', name, cards } })}
      />
    </>
  );
}

function LayOffCorrection({ event, before, onSave }: Props<LayOffPlay>): JSX.Element {
  const { type, seat, id, order } = event;
  const laid = findTableMeld(before.state, id);
  const old = laid?.meld.cards ?? [];
  const invented = laid?.meld.pattern === 'invented';
  const [edited, setAll] = useState<Extension | null>(null);
  const all =
    edited ?? withAdded(extensionOf(old, order && isInsertion(old, event.cards, order) ? order : old), event.cards);
  const cards = addedIn(all);
  const setCards = (changed: readonly number[]): void => setAll(withAdded(all, changed));
  const corrected = { type, seat, id, to: laid?.owner ?? event.to, cards, ...(invented && { order: orderOf(all) }) };
  return (
    <>
      {invented ? (
        <Inserter cards={all} onChange={setAll} />
      ) : (
        <>
          <p class="quiet scrummy-centred">{t`Added to ${{ cards: old.join(' ') }}. Type the right cards, or tap a wrong card to take it out.`}</p>
          <TypedCards cards={cards} places={1} onChange={setCards} />
        </>
      )}
      <CardKeys deck={before.state.options.deck} cards={cards} replacing={!edited} onChange={setCards} />
      <Save disabled={cards.length === 0} onSave={() => onSave(corrected)} />
    </>
  );
}

function PointsCorrection({
  event,
  before,
  onSave,
}: Props<Extract<ScrummyEvent, { type: 'points-added' }>>): JSX.Element {
  const [text, setText] = useState('');
  // The first digit replaces the old value, and ± alone changes its sign.
  const points = typedNumber(text) ?? (text ? -event.points : event.points);
  const objection = pointsObjection(scores(before.state)[event.seat] ?? 0, points);
  return (
    <>
      <output class={typedNumber(text) === null ? 'number-display quiet' : 'number-display'}>
        {formatNumber(points)}
      </output>
      {objection && <p class="small quiet">{objection}</p>}
      <NumberPad text={text} signed onChange={setText} />
      <Save disabled={objection !== null} onSave={() => onSave({ ...event, points })} />
    </>
  );
}

function Save({ disabled, onSave }: { readonly disabled: boolean; readonly onSave: () => void }): JSX.Element {
  return (
    <div class="scrummy-save stack">
      <Button kind="primary" disabled={disabled} onClick={onSave}>
        {t`Save`}
      </Button>
    </div>
  );
}
