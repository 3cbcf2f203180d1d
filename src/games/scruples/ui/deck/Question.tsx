import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { TextField } from '../../../../ui/fields';
import { LONGEST_REASON, REPLIES } from '../../dealer/entries';
import type { Question as Asked } from '../../rules/state';
import { Asker } from '../Asker';
import { Hands } from '../Hands';
import { lapTitle } from '../wording';
import { DilemmaCard, ReplyCard } from './Cards';
import { AskWhom, OwnCards } from './Hand';
import { isOffered, type Match, play } from './offers';

/** The dilemma lies open on the table, and the asker's reply card face down beside it. */
export function Question({ match, question }: { readonly match: Match; readonly question: Asked }): JSX.Element {
  const { state, view, name } = match;
  const { asker, seat, pleader } = question;
  const redirect = isOffered(match, 'redirect') && (
    <AskWhom
      match={match}
      label={`${name(asker)} puts it to`}
      onPick={(other) => play(match, { type: 'redirect', seat: other })}
    />
  );
  return (
    <MatchScreen
      subtitle={lapTitle(state)}
      actions={seat !== null && isOffered(match, 'answer') ? <Answers match={match} seat={seat} /> : redirect}
    >
      <Asker match={match}>
        <span class="reply-note" role="img" aria-label={`${name(asker)}’s reply card, face down`}>
          <ReplyCard />
        </span>
      </Asker>
      {view.dilemma && <DilemmaCard dilemma={view.dilemma} large />}
      {isOffered(match, 'put-away') && (
        <Button kind="quiet" onClick={() => play(match, { type: 'put-away' })}>
          Upsetting? Swap this card
        </Button>
      )}
      {pleader !== null && (
        <p class="small quiet">
          {name(pleader)} pleaded the Fifth, so {seat === null ? 'the next player asked' : name(seat)} must answer.
        </p>
      )}
      {!redirect && <Hands match={match} selected={seat} compact />}
      {!isOffered(match, 'answer') && <OwnCards match={match} />}
    </MatchScreen>
  );
}

function Answers({ match, seat }: { readonly match: Match; readonly seat: Seat }): JSX.Element {
  const [reason, setReason] = useState<string | null>(null);
  return (
    <>
      <fieldset class="reply-choice" aria-label={`${match.name(seat)}’s answer`}>
        {REPLIES.map((reply) => (
          <button
            key={reply}
            type="button"
            onClick={() => (reply === 'depends' ? setReason('') : play(match, { type: 'answer', reply }))}
          >
            <ReplyCard reply={reply} />
          </button>
        ))}
      </fieldset>

      <Button kind="outline" disabled={!isOffered(match, 'plead')} onClick={() => play(match, { type: 'plead' })}>
        Plead the Fifth
      </Button>
      {reason !== null && (
        <Dialog
          title="Depends on what?"
          onClose={() => setReason(null)}
          actions={
            <Button kind="primary" onClick={() => play(match, { type: 'answer', reply: 'depends', reason })}>
              That’s my answer
            </Button>
          }
        >
          <p>Tell the table your reason.</p>
          <TextField
            label="Write it down too, if you like"
            value={reason}
            maxLength={LONGEST_REASON}
            onInput={setReason}
          />
        </Dialog>
      )}
    </>
  );
}
