import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { TextField } from '../../../../ui/fields';
import { LONGEST_REASON, REPLIES } from '../../dealer/schemas';
import type { Question as Asked } from '../../rules/state';
import { Asker } from '../Asker';
import { Hands } from '../Hands';
import { lapTitle } from '../wording';
import { DilemmaCard, ReplyCard } from './Cards';
import { OwnCards, WhomToAsk } from './Hand';
import { type DealtMatch, isOffered, play } from './moves';

/** Shows everyone the dilemma that was read out, and the back of the asker's reply card. */
export function Question({ match, question }: { readonly match: DealtMatch; readonly question: Asked }): JSX.Element {
  const { state, view, name } = match;
  const { asker, seat } = question;
  const redirect = isOffered(match, 'redirect') && (
    <WhomToAsk
      match={match}
      label={t`Who does ${{ asker: name(asker) }} ask instead?`}
      onPick={(other) => play(match, { type: 'redirect', seat: other })}
    />
  );
  return (
    <MatchScreen
      subtitle={lapTitle(state)}
      actions={seat !== null && isOffered(match, 'answer') ? <Answers match={match} seat={seat} /> : redirect}
    >
      <Asker match={match}>
        <span class="reply-note" role="img" aria-label={t`${{ asker: name(asker) }}’s reply card, face down`}>
          <ReplyCard />
        </span>
      </Asker>
      {view.dilemma && <DilemmaCard dilemma={view.dilemma} kind="table" />}
      {!redirect && <Hands match={match} selected={seat} compact />}
      <OwnCards match={match} />
    </MatchScreen>
  );
}

function Answers({ match, seat }: { readonly match: DealtMatch; readonly seat: Seat }): JSX.Element {
  const [reason, setReason] = useState<string | null>(null);
  return (
    <>
      <fieldset class="reply-choice" aria-label={t`${{ player: match.name(seat) }}’s answer`}>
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

      <div class="row reply-others">
        <Button kind="outline" disabled={!isOffered(match, 'plead')} onClick={() => play(match, { type: 'plead' })}>
          {t`Plead the Fifth`}
        </Button>
        {isOffered(match, 'put-away') && (
          <Button kind="quiet" onClick={() => play(match, { type: 'put-away' })}>
            {t`Upsetting? Swap this card`}
          </Button>
        )}
      </div>
      {reason !== null && (
        <Dialog
          title={t`Depends on what?`}
          onClose={() => setReason(null)}
          actions={
            <Button kind="primary" onClick={() => play(match, { type: 'answer', reply: 'depends', reason })}>
              {t`That’s my answer`}
            </Button>
          }
        >
          <p>{t`Tell the table your reason.`}</p>
          <TextField
            label={t`Write it down too, if you like`}
            value={reason}
            maxLength={LONGEST_REASON}
            onInput={setReason}
          />
        </Dialog>
      )}
    </>
  );
}
