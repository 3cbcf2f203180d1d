import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Seat } from '../../../engine/table';
import { useFlat } from '../../../game-kit/flat/context';
import { FlatScreen } from '../../../game-kit/flat/FlatScreen';
import type { Onlooker } from '../../../game-kit/match-props';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { PersonPicker } from '../../../ui/PersonPicker';
import type { Scruples } from '../rules/state';
import { FlatHeading } from './FlatHeading';
import { chairOf } from './Hands';

interface PickPlayerProps {
  readonly match: Onlooker<Scruples>;
  readonly title: string;
  readonly explanation: string;
  readonly seats: readonly Seat[];
  /** Whom the question faces while the phone lies flat. */
  readonly facing: Seat | null;
  readonly note?: (seat: Seat) => string | undefined;
  readonly disabled?: (seat: Seat) => boolean;
  readonly onPick: (seat: Seat) => void;
  readonly onClose: () => void;
}

/** A dialog over the screen. While the phone lies flat it is a whole screen instead, on which a chair is tapped. */
export function PickPlayer(props: PickPlayerProps): JSX.Element {
  const { match, title, explanation, seats, facing, note, disabled, onPick, onClose } = props;
  if (!useFlat()) {
    return (
      <Dialog title={title} onClose={onClose}>
        <PersonPicker
          label={explanation}
          seating={match}
          seats={seats}
          note={note}
          disabled={disabled}
          onPick={onPick}
        />
      </Dialog>
    );
  }
  return (
    <FlatScreen
      match={match}
      turn={null}
      facing={facing}
      onClose={onClose}
      chair={(seat) => ({
        ...(match.state.handsKnown && chairOf(match, seat)),
        note: note?.(seat),
        ...(seats.includes(seat) && !disabled?.(seat) ? { onClick: () => onPick(seat) } : { dimmed: true }),
      })}
      actions={
        <Button kind="outline" onClick={onClose}>
          {t`Cancel`}
        </Button>
      }
    >
      <FlatHeading title={title}>{explanation}</FlatHeading>
    </FlatScreen>
  );
}
