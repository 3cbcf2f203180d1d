import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CorrectionProps } from '../../../../game-kit/game-screens';
import { Button } from '../../../../ui/Button';
import { Segmented } from '../../../../ui/fields';
import { PersonPicker } from '../../../../ui/PersonPicker';
import type { RoundScored, ScreamEvent } from '../../rules/events';
import type { Scream } from '../../rules/referee';
import { opponentsOf } from '../../rules/state';
import { Campsites } from './Campsites';
import { CountKeys } from './CountKeys';
import { recount } from './count-draft';

type Props<Event> = Omit<CorrectionProps<Scream>, 'event'> & { readonly event: Event };

export function Correction({ event, ...rest }: CorrectionProps<Scream>): JSX.Element | null {
  if (event.type === 'round-scored') return <RoundCorrection {...rest} event={event} />;
  return event.type === 'challenged' ? <ChallengeCorrection {...rest} event={event} /> : null;
}

function RoundCorrection({ event, before, onSave }: Props<RoundScored>): JSX.Element {
  const [count, setCount] = useState(() => recount(before.state, event));
  const counting = { match: before, count, onChange: setCount };
  return (
    <>
      <Campsites {...counting} showStarter={false} />
      <div class="scream-correction-keys">
        {/* A correction does not change who started the next round. */}
        <CountKeys
          {...counting}
          finish={t`Save`}
          onScored={(corrected) => onSave({ ...corrected, starter: event.starter })}
        />
      </div>
    </>
  );
}

function ChallengeCorrection(props: Props<Extract<ScreamEvent, { type: 'challenged' }>>): JSX.Element {
  const { before, onSave } = props;
  const [event, setEvent] = useState(props.event);
  return (
    <>
      <PersonPicker
        label={t`Who challenged ${{ player: before.name(event.seat) }}?`}
        seating={before}
        seats={opponentsOf(before.state, event.seat)}
        selected={[event.challenger]}
        onPick={(challenger) => setEvent({ ...event, challenger })}
      />
      <Segmented
        label={t`Was the claim true?`}
        choices={[
          { value: false, label: t`True` },
          { value: true, label: t`A bluff` },
        ]}
        value={event.bluff}
        onChange={(bluff) => setEvent({ ...event, bluff })}
      />
      <Button kind="primary" onClick={() => onSave(event)}>{t`Save`}</Button>
    </>
  );
}
