import { selectOrdinal, t } from '@lingui/core/macro';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { type ExchangeVerdict, judgeExchange, type OutgoingCard } from '../../rules/exchange';
import type { Scream } from '../../rules/referee';
import { opponentsOf, seatsInRound, turnPassed } from '../../rules/state';
import { Callout } from '../Callout';
import { NameButtons } from '../NameButtons';
import { type ClaimDraft, withoutChallenger } from './claim-draft';
import { ExchangeRuling, OutgoingCardKeys, OutgoingCards, TooManyCardsNote } from './OutgoingCards';

interface ClaimProps {
  readonly match: TableMatch<Scream>;
  readonly draft: ClaimDraft;
}

function finishLabel(cards: readonly OutgoingCard[], verdict: ExchangeVerdict): string {
  if (verdict === 'challengeable') return t`Nobody challenges`;
  return verdict === 'illegal' && cards.length > 0 ? t`Play it anyway` : t`Done`;
}

function settle({ match, draft: { kind, seat, challenger } }: ClaimProps, bluff: boolean): void {
  if (challenger !== null) match.tap({ type: 'challenged', seat, challenger, claim: kind, bluff });
}

/** Who makes the claim. It can be changed, because the table may have played turns without tapping them. */
function Claimant({ match, draft, title }: ClaimProps & { readonly title: string }): JSX.Element {
  const [changing, setChanging] = useState(false);
  return (
    <div class="scream-split">
      <h2>{title}</h2>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setChanging(true)}>{t`Someone else`}</Button>
      {changing && (
        <Dialog title={t`Whose turn is it?`} onClose={() => setChanging(false)}>
          <PersonPicker
            label={t`Who makes the claim?`}
            seating={match}
            seats={seatsInRound(match.state)}
            selected={[draft.seat]}
            onPick={(seat) => {
              setChanging(false);
              match.setDraft({ ...withoutChallenger(draft), seat });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function Challengers({ match, draft, label }: ClaimProps & { readonly label: string }): JSX.Element {
  const seats = opponentsOf(match.state, draft.seat);
  return (
    <NameButtons
      label={label}
      seating={match}
      seats={seats}
      selected={draft.challenger}
      note={(seat) =>
        selectOrdinal(
          { order: seats.indexOf(seat) + 1 },
          { one: 'Ask #st', two: 'Ask #nd', few: 'Ask #rd', other: 'Ask #th' },
        )
      }
      onPick={(challenger) => match.setDraft({ ...draft, challenger })}
    />
  );
}

export function ExchangeScreen(props: ClaimProps): JSX.Element {
  const { match, draft } = props;
  const { seat, challenger, cards } = draft;
  const turning = challenger !== null;
  const verdict = judgeExchange(cards);
  const change = (changed: OutgoingCard[]): void => {
    const now = judgeExchange(changed);
    if (turning && now !== 'challengeable') settle(props, now === 'bluff');
    else match.setDraft({ ...draft, cards: changed });
  };
  const finish = (): boolean => match.tap({ type: 'exchanged', seat, cards }, turnPassed(match.state, seat));
  const actions = (
    <>
      {!turning && verdict === 'challengeable' && (
        <Challengers {...props} label={t`Ask in this order, and tap the first who challenges`} />
      )}
      <OutgoingCardKeys cards={cards} turning={turning} onChange={change}>
        {turning ? (
          <>
            <Button onClick={() => settle(props, false)}>{t`They all match`}</Button>
            <Button onClick={() => settle(props, true)}>{t`They differ`}</Button>
          </>
        ) : (
          <Button kind={verdict === 'illegal' ? 'outline' : 'primary'} disabled={cards.length === 0} onClick={finish}>
            {finishLabel(cards, verdict)}
          </Button>
        )}
      </OutgoingCardKeys>{' '}
    </>
  );
  const back = (): void => match.setDraft(turning ? withoutChallenger(draft) : null);
  return (
    <MatchScreen
      title={t({ message: 'Exchange', context: 'noun' })}
      subtitle={t`Cards to give up`}
      onClose={back}
      actions={actions}
    >
      <div class="scream-claim scream-scaled">
        <Claimant {...props} title={t`${{ player: match.name(seat) }} exchanges`} />
        <OutgoingCards cards={cards} turning={turning} />
        {turning ? (
          <Callout title={t`${{ player: match.name(challenger) }} challenges`} tone="loud">
            <p>{t`Turn the challenged cards face up, and tap what each one shows.`}</p>
          </Callout>
        ) : (
          <ExchangeRuling cards={cards} />
        )}
        <TooManyCardsNote
          values={cards.map(({ value }) => value)}
          players={seatsInRound(match.state).length}
          setsInBox={match.state.options.sets}
        />
      </div>{' '}
    </MatchScreen>
  );
}

export function ActionChallengeScreen(props: ClaimProps): JSX.Element {
  const { match, draft } = props;
  const unasked = draft.challenger === null;
  const actions = (
    <>
      <Challengers {...props} label={t`Who challenged? The first from the left counts`} />
      <p class="small quiet">{t`Turn the cards face up. Was the claim true?`}</p>
      <div class="row">
        <Button disabled={unasked} onClick={() => settle(props, false)}>{t`True`}</Button>
        <Button disabled={unasked} onClick={() => settle(props, true)}>{t`A bluff`}</Button>
      </div>
    </>
  );
  return (
    <MatchScreen
      title={t({ message: 'Challenge', context: 'noun' })}
      subtitle={t`A 7, 8, 9 or 10`}
      onClose={() => match.setDraft(null)}
      actions={actions}
    >
      <div class="scream-claim scream-scaled">
        {' '}
        <Claimant {...props} title={t`${{ player: match.name(draft.seat) }} makes a claim`} />
        <p class="quiet">{t`The action of a 7, 8, 9 or 10 can be challenged before it happens. If a 7 leads to an 8, 9 or 10, that claim can be challenged again.`}</p>
      </div>
    </MatchScreen>
  );
}
