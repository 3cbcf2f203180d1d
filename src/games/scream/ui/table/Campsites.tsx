import { t } from '@lingui/core/macro';
import { ChevronDown, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { NameTag } from '../../../../ui/Avatar';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Switch } from '../../../../ui/fields';
import { underlinedWhenFlat } from '../../../../ui/flat/Digits';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { dotted } from '../../../../ui/words';
import type { Scream } from '../../rules/referee';
import { roundScored } from '../../rules/round';
import { isLastRound } from '../../rules/state';
import { screamNote } from '../scream-wording';
import { startsNextRoundText } from '../wording';
import { activeRow, type CountDraft, countedOf, isFilled, type Row, withActive, withRow } from './count-draft';
import { TooManyCardsNote } from './OutgoingCards';
import { ValueCards } from './ValueCards';
import './campsites.css';

export interface CountingProps {
  readonly match: Onlooker<Scream> & { readonly localSeats?: readonly Seat[] };
  readonly count: CountDraft;
  readonly onChange: (count: CountDraft) => void;
}

function ScreamerButton({ match, count, onChange }: CountingProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  const { screamer } = count;
  const choose = (seat: number | null): void => {
    setChanging(false);
    onChange({ ...count, screamer: seat });
  };
  return (
    <>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setChanging(true)}>
        {screamer === null ? t`No scream` : t`Who screamed?`}
      </Button>
      {changing && (
        <Dialog
          title={t`Who screamed?`}
          onClose={() => setChanging(false)}
          actions={<Button onClick={() => choose(null)}>{t`Nobody screamed`}</Button>}
        >
          <PersonPicker
            label={t`A screamer scores 0 if they are lowest, and 10 extra if not.`}
            seating={match}
            seats={countedOf(count).map(({ seat }) => seat)}
            selected={screamer === null ? [] : [screamer]}
            onPick={choose}
          />
        </Dialog>
      )}
    </>
  );
}

/** Whose cards the keypad enters. Of someone who has just joined, it asks whether they played at all. */
function Heading({ match: { state, name }, count, onChange }: CountingProps): JSX.Element {
  const player = name(count.active);
  return state.round.newcomers.includes(count.active) ? (
    <Switch
      label={t`${player} missed this round`}
      checked={activeRow(count)?.missed ?? false}
      onChange={(missed) => onChange(withRow(count, { missed }))}
    />
  ) : (
    <h2>{t`${player}’s cards`}</h2>
  );
}

function contentOf(row: Row, { active, replacing }: CountDraft): JSX.Element | string {
  if (row.missed) return t`Missed this round`;
  if (row.total === '') return t`Type the total`;
  if (row.total !== null) {
    return row.seat === active && replacing ? t`Type to replace` : t`Total of ${{ total: row.total }}`;
  }
  if (row.cards.length > 0) return <ValueCards values={row.cards} />;
  if (row.done) return t`No cards`;
  return row.seat === active ? t`Tap the cards` : '';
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
  return (
    <div class="scream-counting scream-scaled" style={{ '--rows': count.rows.length }}>
      <div class="scream-split">
        <Heading {...props} />
        <ScreamerButton {...props} />
      </div>
      <div class="scream-counts" data-others>
        {count.rows.map((row) => {
          const campsite = round.campsites.find(({ seat }) => seat === row.seat);
          const figure = isFilled(row) ? campsite?.[complete ? 'score' : 'sum'] : undefined;
          const note = noteOf(row);
          return (
            <button
              key={row.seat}
              ref={row.seat === count.active ? active : undefined}
              type="button"
              class="scream-count"
              aria-pressed={row.seat === count.active}
              onClick={() => onChange(withActive(count, row.seat))}
            >
              <NameTag person={match.person(row.seat)} size={28} />{' '}
              <span class="scream-count-cards">{contentOf(row, count)}</span>{' '}
              <span class="scream-count-score">
                {row.own === 'entered' && (
                  <Smartphone class="quiet" size={16} role="img" aria-label={t`Entered on their own phone`} />
                )}
                {figure !== undefined && <span class={underlinedWhenFlat(figure)}>{figure}</span>}
              </span>{' '}
              {note && <small class="scream-count-note">{note}</small>}
            </button>
          );
        })}
      </div>
      <TooManyCardsNote
        values={round.campsites.flatMap(({ cards = [] }) => cards)}
        players={round.campsites.length}
        setsInBox={match.state.options.sets}
      />
    </div>
  );
}
