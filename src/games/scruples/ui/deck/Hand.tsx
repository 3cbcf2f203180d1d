import { select, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { askableSeats } from '../../rules/question';
import { hasFifth } from '../../rules/state';
import { lapTitle } from '../wording';
import { DilemmaCard, ReplyCard } from './Cards';
import { DilemmaHand } from './DilemmaHand';
import { type DealtMatch, isOffered, play } from './moves';

/** On a player's own phone while it is someone else's move, at the bottom. A tap shows the cards in full. */
export function OwnCards({ match }: { readonly match: DealtMatch }): JSX.Element | null {
  const [reading, setReading] = useState(false);
  const { held, hand } = match.view;
  if (!held) return null;
  return (
    <section class="own-cards" aria-label={t`Your cards`}>
      <ReplyCard reply={held} />
      <DilemmaHand hand={hand} onPick={() => setReading(true)} />
      {reading && (
        <Dialog title={t`Your cards`} onClose={() => setReading(false)}>
          {hand.map((dilemma) => (
            <DilemmaCard key={dilemma.id} dilemma={dilemma} kind="whole" />
          ))}
        </Dialog>
      )}
    </section>
  );
}

export function WhomToAsk({
  match,
  label,
  onPick,
}: {
  readonly match: DealtMatch;
  readonly label: string;
  onPick(seat: Seat): void;
}): JSX.Element {
  const { state } = match;
  const fifthNote = (seat: Seat): string => (hasFifth(state, seat) ? t`Can plead the Fifth` : t`Must answer`);
  return (
    <PersonPicker
      label={label}
      seating={match}
      seats={askableSeats(state)}
      note={(seat) => (state.stage.name === 'between-turns' ? fifthNote(seat) : undefined)}
      onPick={onPick}
    />
  );
}

/** The asker picks a dilemma, then a person. */
export function ChooseDilemma({ match }: { readonly match: DealtMatch }): JSX.Element {
  const [picked, setPicked] = useState<string | null>(null);
  const { state, view } = match;
  const dilemma = view.hand.find(({ id }) => id === picked);
  const reply = view.held ?? 'depends';
  const close = (): void => setPicked(null);
  return (
    <MatchScreen title={t`${{ player: match.name(state.table.turn) }}’s hand`} subtitle={lapTitle(state)}>
      <div class="reply-note">
        <ReplyCard reply={view.held ?? undefined} />
        <div>
          <h2>{select(reply, { yes: 'You need a Yes', no: 'You need a No', other: 'You need a Depends' })}</h2>
          <p class="small quiet">{t`Pick a dilemma that will get it.`}</p>
        </div>
      </div>
      <DilemmaHand hand={view.hand} onPick={({ id }) => setPicked(id)} />
      {dilemma && (
        <Dialog
          title={select(reply, { yes: 'Who would say Yes?', no: 'Who would say No?', other: 'Who would say Depends?' })}
          onClose={close}
        >
          <DilemmaCard dilemma={dilemma} kind="whole" />
          <WhomToAsk
            match={match}
            label={t`Who do you ask?`}
            onPick={(seat) => play(match, { type: 'ask', card: dilemma.id, seat })}
          />
          {isOffered(match, 'swap') && (
            <Button kind="quiet" onClick={() => play(match, { type: 'swap', card: dilemma.id })}>
              {t`Upsetting? Swap this card`}
            </Button>
          )}
        </Dialog>
      )}
    </MatchScreen>
  );
}

/** The winner of a challenge picks the card to hand to the loser. */
export function ChooseCardToGive({ match, loser }: { readonly match: DealtMatch; readonly loser: Seat }): JSX.Element {
  const [picked, setPicked] = useState<string | null>(null);
  const { hand } = match.view;
  const dilemma = hand.find(({ id }) => id === picked);
  const player = match.name(loser);
  return (
    <MatchScreen title={t`Challenge won`} subtitle={t`Pick in secret`}>
      <h2>{t`Which dilemma goes to ${player}?`}</h2>
      <DilemmaHand hand={hand} onPick={({ id }) => setPicked(id)} />
      {dilemma && (
        <Dialog
          title={t`This one?`}
          onClose={() => setPicked(null)}
          actions={
            <Button kind="primary" onClick={() => play(match, { type: 'give', card: dilemma.id })}>
              {t`Hand it to ${player}`}
            </Button>
          }
        >
          <DilemmaCard dilemma={dilemma} kind="whole" />
        </Dialog>
      )}
    </MatchScreen>
  );
}
