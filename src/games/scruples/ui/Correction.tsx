import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom, present, type Seat } from '../../../engine/table';
import type { CorrectionProps } from '../../../game-kit/game-screens';
import { Button } from '../../../ui/Button';
import { Segmented } from '../../../ui/fields';
import { PersonPicker } from '../../../ui/PersonPicker';
import type { EventNamed, ScruplesEvent } from '../rules/events';
import type { Scruples } from '../rules/state';
import { CountKeys } from './challenge/ChipCount';
import { CardKeys, handText } from './challenges-only/NameWinner';
import { describe } from './describe';
import { guessLabel } from './wording';

const CARDS_OFFERED = 13;

export function isCorrectable({ type }: ScruplesEvent): boolean {
  return ['answered', 'pleaded', 'challenge-settled', 'hand-set', 'winner-named'].includes(type);
}

/** The speeches and the count are steps of their own, so something must still close a challenge that is struck out. */
export function struckOut({ type }: ScruplesEvent): ScruplesEvent | null {
  return type === 'challenge-settled' ? { type: 'challenge-dropped' } : null;
}

export function Correction({ event, before, onSave }: CorrectionProps<Scruples>): JSX.Element {
  const [corrected, setCorrected] = useState(event);
  return (
    <>
      <Fields event={corrected} before={before} onChange={setCorrected} />
      <p role="status">{describe(corrected, before.state, before.name)}</p>
      <Button kind="primary" onClick={() => onSave(corrected)}>
        {t`Save`}
      </Button>
    </>
  );
}

interface FieldsProps extends Omit<CorrectionProps<Scruples>, 'onSave'> {
  onChange(event: ScruplesEvent): void;
}

function Fields({ event, before, onChange }: FieldsProps): JSX.Element | null {
  const { table } = before.state;
  switch (event.type) {
    case 'answered':
    case 'pleaded':
      return (
        <>
          <PersonPicker
            label={t`Who did ${{ asker: before.name(event.asker) }} ask?`}
            seating={before}
            seats={othersFrom(table, event.asker)}
            selected={[event.seat]}
            onPick={(seat) => onChange({ ...event, seat })}
          />
          {event.type === 'answered' && (
            <Segmented
              label={t`Did ${{ asker: before.name(event.asker) }} guess the answer?`}
              choices={[true, false].map((value) => ({ value, label: guessLabel(value) }))}
              value={event.matched}
              onChange={(matched) => onChange({ ...event, matched })}
            />
          )}
        </>
      );
    case 'challenge-settled': {
      const most = present(table).length;
      const votes = event.halos + event.pitchforks;
      return (
        <>
          <CountKeys
            label={t`How many pitchforks?`}
            most={most}
            selected={event.pitchforks}
            onPick={(pitchforks) => onChange({ ...event, pitchforks, halos: Math.max(0, votes - pitchforks) })}
          />
          <CountKeys
            label={t`How many halos?`}
            most={most}
            selected={event.halos}
            onPick={(halos) => onChange({ ...event, halos, pitchforks: Math.min(event.pitchforks, most - halos) })}
          />
        </>
      );
    }
    case 'hand-set':
      return (
        <CountKeys
          label={t`How many cards did ${{ player: before.name(event.seat) }} hold?`}
          most={Math.max(CARDS_OFFERED, event.cards)}
          selected={event.cards}
          onPick={(cards) => onChange({ ...event, cards })}
        />
      );
    case 'winner-named':
      return <WinnerFields event={event} before={before} onChange={onChange} />;
    default:
      return null;
  }
}

function WinnerFields({ event, before, onChange }: FieldsProps & { event: EventNamed<'winner-named'> }): JSX.Element {
  const [picked, setPicked] = useState(event.seat);
  const { table, hands } = before.state;
  const label = t`How many cards did ${{ player: before.name(picked) }} hold?`;
  const cardsBySeat = (cardsOf: (seat: Seat) => number | null | undefined): (number | null)[] =>
    hands.map((_, seat) => cardsOf(seat) ?? null);
  // The winning hand goes to the new winner. Nobody counted the hand of the player who was named by mistake.
  const changeWinner = (winner: Seat): void =>
    onChange({
      ...event,
      seat: winner,
      cards: cardsBySeat((seat) => {
        if (seat === winner) return event.cards[event.seat];
        return seat === event.seat ? null : event.cards[seat];
      }),
    });
  return (
    <>
      <PersonPicker
        label={t`Who won?`}
        seating={before}
        seats={present(table)}
        selected={[event.seat]}
        onPick={changeWinner}
      />
      <PersonPicker
        label={t`Cards left`}
        seating={before}
        seats={present(table)}
        selected={[picked]}
        note={(seat) => handText(event.cards[seat])}
        onPick={setPicked}
      />
      <CardKeys
        label={label}
        cards={event.cards[picked] ?? null}
        columns={6}
        onChange={(cards) =>
          onChange({ ...event, cards: cardsBySeat((seat) => (seat === picked ? cards : event.cards[seat])) })
        }
      />
    </>
  );
}
