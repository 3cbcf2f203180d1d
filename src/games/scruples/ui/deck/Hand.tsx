import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { PersonPicker } from '../../../../ui/PersonPicker';
import type { Dilemma } from '../../dealer/box';
import { askable } from '../../rules/question';
import { fifthNote } from '../Hands';
import { lapTitle } from '../wording';
import { DilemmaCard, ReplyCard } from './Cards';
import { isOffered, type Match, play } from './offers';
import { REPLY_WORDS } from './wording';

interface FanProps {
  readonly match: Match;
  readonly onPick?: (dilemma: Dilemma) => void;
}

function Fan({ match, onPick }: FanProps): JSX.Element {
  return (
    <ul class="dilemma-hand" aria-label="Your dilemmas">
      {match.view.hand.map((dilemma, at) => (
        <li key={dilemma.id} style={{ '--at': at }}>
          {onPick ? (
            <button type="button" onClick={() => onPick(dilemma)}>
              <DilemmaCard dilemma={dilemma} />
            </button>
          ) : (
            <DilemmaCard dilemma={dilemma} />
          )}
        </li>
      ))}
    </ul>
  );
}

/** On a player's own phone, while it is someone else's move. */
export function OwnCards({ match }: { readonly match: Match }): JSX.Element | null {
  const { held } = match.view;
  if (!held) return null;
  return (
    <>
      <div class="reply-note">
        <ReplyCard reply={held} />
        <div>
          <h2>Your cards</h2>
          <p class="small quiet">Only you can see these.</p>
        </div>
      </div>
      <Fan match={match} />
    </>
  );
}

export function AskWhom({
  match,
  label,
  onPick,
}: {
  readonly match: Match;
  readonly label: string;
  onPick(seat: Seat): void;
}): JSX.Element {
  const { state } = match;
  return (
    <PersonPicker
      label={label}
      seating={match}
      seats={askable(state)}
      note={(seat) => (state.stage.name === 'quiet' ? fifthNote(state, seat) : undefined)}
      onPick={onPick}
    />
  );
}

/** The asker picks a dilemma, then a person. */
export function Ask({ match }: { readonly match: Match }): JSX.Element {
  const [picked, setPicked] = useState<string | null>(null);
  const { state, view } = match;
  const dilemma = view.hand.find(({ id }) => id === picked);
  const wanted = view.held ? REPLY_WORDS[view.held] : '';
  const close = (): void => setPicked(null);
  return (
    <MatchScreen title={`${match.name(state.table.turn)}’s hand`} subtitle={lapTitle(state)}>
      <div class="reply-note">
        <ReplyCard reply={view.held ?? undefined} />
        <div>
          <h2>You need a {wanted}</h2>
          <p class="small quiet">Pick the dilemma that will get it.</p>
        </div>
      </div>
      <Fan match={match} onPick={({ id }) => setPicked(id)} />
      {dilemma && (
        <Dialog title={`Who would say ${wanted}?`} onClose={close}>
          <DilemmaCard dilemma={dilemma} large />
          <AskWhom
            match={match}
            label="Put it to"
            onPick={(seat) => play(match, { type: 'ask', card: dilemma.id, seat })}
          />
          {isOffered(match, 'swap') && (
            <Button kind="quiet" onClick={() => play(match, { type: 'swap', card: dilemma.id })}>
              Upsetting? Swap this card
            </Button>
          )}
        </Dialog>
      )}
    </MatchScreen>
  );
}

/** The winner of a challenge picks the card to be rid of. */
export function Give({ match, loser }: { readonly match: Match; readonly loser: Seat }): JSX.Element {
  return (
    <MatchScreen title="Challenge won" subtitle="Pick in secret">
      <h2>Which dilemma goes to {match.name(loser)}?</h2>
      <Fan match={match} onPick={({ id }) => play(match, { type: 'give', card: id })} />
    </MatchScreen>
  );
}
