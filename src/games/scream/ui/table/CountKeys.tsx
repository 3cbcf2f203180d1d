import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/Button';
import { Keypad } from '../../../../ui/Keypad';
import { CARD_VALUES } from '../../rules/cards';
import type { RoundScored } from '../../rules/events';
import { roundScored } from '../../rules/round';
import type { CountingProps } from './Campsites';
import { activeRow, countedOf, isFilled, nextToCount, type Row, withActive, withDigit, withRow } from './count-draft';

/** Each digit lies where the card of that value does. */
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];

interface CountKeysProps extends CountingProps {
  readonly finish: string;
  readonly onScored: (event: RoundScored) => void;
}

export function CountKeys({ match, count, finish, onChange, onScored }: CountKeysProps): JSX.Element | null {
  const row = activeRow(count);
  if (!row) return null;
  const { cards, total } = row;
  const change = (changed: Partial<Row>): void => onChange(withRow(count, { ...changed, missed: false }));
  const next = nextToCount(count, match.localSeats);
  const moveOn = (): void => {
    const done = row.done ? count : withRow(count, { done: true });
    // Once someone has typed a total, the others are likely to as well.
    if (next !== undefined) onChange(withRow(withActive(done, next), { total: total === null ? null : '' }));
    else if (isFilled(row)) onScored(roundScored(match.state, countedOf(done), count.screamer));
    else onChange(done);
  };
  const onwards = next === undefined ? finish : t`Next: ${{ player: match.name(next) }}`;
  return (
    <div class="scream-keys">
      {total === null ? (
        <Keypad
          label={t`Card`}
          keys={CARD_VALUES}
          columns={5}
          onKey={(value) => change({ cards: [...cards, value] })}
          onDelete={() => change({ cards: cards.slice(0, -1) })}
        />
      ) : (
        <Keypad
          label={t`Number`}
          keys={DIGITS}
          columns={5}
          onKey={(digit) => onChange(withDigit(count, digit))}
          onDelete={() => change({ total: total.slice(0, -1) })}
        />
      )}
      <div class="row">
        <Button kind="outline" onClick={() => change({ total: total === null ? '' : null, done: false })}>
          {total === null ? t`Type a total` : t`Tap the cards`}
        </Button>
        <Button kind={isFilled(row) ? 'primary' : 'key'} disabled={total === '' && !row.missed} onClick={moveOn}>
          {isFilled(row) || total !== null ? onwards : t`No cards`}
        </Button>
      </div>
    </div>
  );
}
