import { t } from '@lingui/core/macro';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Onlooker } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { Button } from '../../../../ui/Button';
import { Switch } from '../../../../ui/fields';
import { Keypad } from '../../../../ui/Keypad';
import { NumberCard } from '../../../../ui/NumberCard';
import { NumberPad } from '../../../../ui/NumberPad';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { dotted } from '../../../../ui/words';
import { CARD_VALUES } from '../../rules/cards';
import { HIGHEST_SUM, type RoundScored } from '../../rules/events';
import type { Scream } from '../../rules/referee';
import { roundScored } from '../../rules/round';
import { isLastRound } from '../../rules/state';
import { screamNote } from '../scream-wording';
import { startsNextRoundText } from '../wording';
import { type CountDraft, countedOf, isFilled, nextToCount, type Row, withRow } from './draft';
import { TooManyCardsNote } from './OutgoingCards';

export interface CountingProps {
  readonly match: Onlooker<Scream>;
  readonly count: CountDraft;
  readonly onChange: (count: CountDraft) => void;
}

function Screamer({ match, count, onChange }: CountingProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  const { screamer } = count;
  return (
    <>
      <div class="scream-split">
        <h2>{t`Count the cards`}</h2>
        <Button kind="quiet" Icon={ChevronDown} onClick={() => setChanging(!changing)}>
          {screamer === null ? t`No scream` : t`Who screamed?`}
        </Button>
      </div>
      {changing && (
        <PersonPicker
          label={screamer === null ? t`Who screamed?` : t`Who screamed? Tap again for nobody`}
          seating={match}
          seats={countedOf(count).map(({ seat }) => seat)}
          selected={screamer === null ? [] : [screamer]}
          onPick={(seat) => {
            setChanging(false);
            onChange({ ...count, screamer: seat === screamer ? null : seat });
          }}
        />
      )}
    </>
  );
}

function contentOf(row: Row, active: boolean): JSX.Element[] | string {
  if (row.missed) return t`Missed this round`;
  if (row.total !== null) return row.total === '' ? t`Type the total` : t`Total of ${{ total: row.total }}`;
  if (row.cards.length > 0) return row.cards.map((value, index) => <NumberCard key={index} value={value} width={27} />);
  if (row.done) return t`No cards`;
  return active ? t`Tap the cards` : '';
}

/** A row for each campsite, with its score and the reason for it once all are in. */
export function Campsites(props: CountingProps & { readonly showStarter: boolean }): JSX.Element {
  const { match, count, showStarter, onChange } = props;
  const { state, name } = match;
  const round = roundScored(state, countedOf(count), count.screamer);
  const complete = count.rows.every(isFilled);
  const active = useRef<HTMLButtonElement>(null);
  useEffect(() => active.current?.scrollIntoView({ block: 'nearest' }), [count.active]);
  const noteOf = ({ seat, missed }: Row): string => {
    if (missed) return t`Is given the round’s highest score`;
    if (!complete) return seat === count.screamer ? t`Screamed` : '';
    const starts = showStarter && seat === round.starter && !isLastRound(state);
    return dotted(screamNote(round, seat, name), starts && startsNextRoundText(state));
  };
  const current = count.rows.find(({ seat }) => seat === count.active);
  return (
    <div class="stack">
      <Screamer {...props} />
      {count.rows.map((row) => {
        const campsite = round.campsites.find(({ seat }) => seat === row.seat);
        const note = noteOf(row);
        return (
          <button
            key={row.seat}
            ref={row === current ? active : undefined}
            type="button"
            class="scream-count"
            aria-pressed={row === current}
            onClick={() => onChange({ ...count, active: row.seat })}
          >
            <NameTag person={match.person(row.seat)} size={28} />{' '}
            <span class="scream-count-cards">{contentOf(row, row === current)}</span>{' '}
            <span class="scream-count-score">{isFilled(row) && (complete ? campsite?.score : campsite?.sum)}</span>{' '}
            {note && <small class="scream-count-note">{note}</small>}
          </button>
        );
      })}
      {current && state.round.newcomers.includes(current.seat) && (
        <Switch
          label={t`${{ player: name(current.seat) }} missed this round`}
          checked={current.missed}
          onChange={(missed) => onChange(withRow(count, { missed }))}
        />
      )}
      <TooManyCardsNote values={round.campsites.flatMap(({ cards = [] }) => cards)} players={round.campsites.length} />
    </div>
  );
}

interface CountKeysProps extends CountingProps {
  readonly finish: string;
  readonly onScored: (event: RoundScored) => void;
}

export function CountKeys({ match, count, finish, onChange, onScored }: CountKeysProps): JSX.Element | null {
  const row = count.rows.find(({ seat }) => seat === count.active);
  if (!row) return null;
  const { cards, total } = row;
  const change = (changed: Partial<Row>): void => onChange(withRow(count, { ...changed, missed: false }));
  const next = nextToCount(count);
  const moveOn = (): void => {
    const done = withRow(count, { done: true });
    if (next === undefined && isFilled(row)) onScored(roundScored(match.state, countedOf(done), count.screamer));
    // Once someone has typed a total, the others are likely to as well.
    else onChange(next === undefined ? done : withSameInputMethod({ ...done, active: next }, total));
  };
  const onwards = next === undefined ? finish : t`Next: ${{ player: match.name(next) }}`;
  return (
    <>
      {total === null ? (
        <Keypad
          label={t`Card`}
          keys={CARD_VALUES}
          columns={5}
          onKey={(value) => change({ cards: [...cards, value] })}
          onDelete={() => change({ cards: cards.slice(0, -1) })}
        />
      ) : (
        <NumberPad text={total} onChange={(text) => Number(text) <= HIGHEST_SUM && change({ total: text })} />
      )}
      <div class="row">
        <Button kind="outline" onClick={() => change({ total: total === null ? '' : null, done: false })}>
          {total === null ? t`Type a total` : t`Tap the cards`}
        </Button>
        <Button kind={isFilled(row) ? 'primary' : 'key'} disabled={total === '' && !row.missed} onClick={moveOn}>
          {isFilled(row) || total !== null ? onwards : t`No cards`}
        </Button>
      </div>
    </>
  );
}

function withSameInputMethod(count: CountDraft, total: string | null): CountDraft {
  return withRow(count, { total: total === null ? null : '' });
}
