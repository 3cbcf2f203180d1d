import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { othersFrom, present } from '../../../engine/table';
import type { CorrectionProps } from '../../../game-kit/game-screens';
import { Button } from '../../../ui/Button';
import { Segmented } from '../../../ui/fields';
import { PersonPicker } from '../../../ui/PersonPicker';
import type { ScruplesEvent } from '../rules/events';
import type { Scruples } from '../rules/state';
import { CountKeys } from './ChipCount';
import { describe } from './wording';

const CARDS_OFFERED = 13;

const OUTCOMES = [
  { value: true, label: 'Match' },
  { value: false, label: 'Miss' },
];

export function isCorrectable({ type }: ScruplesEvent): boolean {
  return type === 'answered' || type === 'pleaded' || type === 'challenge-settled' || type === 'hand-set';
}

export function Correction({ event, before, onSave }: CorrectionProps<Scruples>): JSX.Element {
  const [right, setRight] = useState(event);
  return (
    <>
      <Fields event={right} before={before} onChange={setRight} />
      <p role="status">{describe(right, before.state, before.name)}.</p>
      <Button kind="primary" onClick={() => onSave(right)}>
        Save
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
            label={`Who did ${before.name(event.asker)} ask?`}
            seating={before}
            seats={othersFrom(table, event.asker)}
            selected={[event.seat]}
            onPick={(seat) => onChange({ ...event, seat })}
          />
          {event.type === 'answered' && (
            <Segmented
              label="The answer was a"
              choices={OUTCOMES}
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
            label="How many pitchforks?"
            most={most}
            selected={event.pitchforks}
            onPick={(pitchforks) => onChange({ ...event, pitchforks, halos: Math.max(0, votes - pitchforks) })}
          />
          <CountKeys
            label="How many halos?"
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
          label={`How many cards did ${before.name(event.seat)} hold?`}
          most={Math.max(CARDS_OFFERED, event.cards)}
          selected={event.cards}
          onPick={(cards) => onChange({ ...event, cards })}
        />
      );
    default:
      return null;
  }
}
