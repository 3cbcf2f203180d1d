import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MatchScreen } from '../../../../game-kit/MatchScreen';
import type { TableMatch } from '../../../../game-kit/match-props';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { ordinal } from '../../../../ui/words';
import { type ExchangeVerdict, judgeExchange, type SlidCard } from '../../rules/exchange';
import type { Scream } from '../../rules/referee';
import { campers, campersAfter, turnPassed } from '../../rules/state';
import { Callout } from '../Callout';
import type { ClaimDraft } from './draft';
import { Allowance, faceDownAgain, SlidCards, SlidKeys, Surplus } from './SlidCards';

interface ClaimProps {
  readonly match: TableMatch<Scream>;
  readonly draft: ClaimDraft;
}

const ENDINGS: Partial<Record<ExchangeVerdict, string>> = {
  illegal: 'Play it anyway',
  challengeable: 'Nobody challenges',
};

function settle({ match, draft: { kind, seat, challenger } }: ClaimProps, bluff: boolean): void {
  if (challenger !== null) match.tap({ type: 'challenged', seat, challenger, claim: kind, bluff });
}

/** Whose claim it is. The app's idea of the turn may be behind the table's. */
function Claimant({ match, draft, doing }: ClaimProps & { readonly doing: string }): JSX.Element {
  const [changing, setChanging] = useState(false);
  return (
    <div class="scream-split">
      <h2>
        {match.name(draft.seat)} {doing}
      </h2>
      <Button kind="quiet" Icon={ChevronDown} onClick={() => setChanging(true)}>
        Someone else
      </Button>
      {changing && (
        <Dialog title="Whose turn is it?" onClose={() => setChanging(false)}>
          <PersonPicker
            label="The claim is made by"
            seating={match}
            seats={campers(match.state)}
            selected={[draft.seat]}
            onPick={(seat) => {
              setChanging(false);
              match.setDraft({ ...draft, seat, challenger: null, cards: faceDownAgain(draft.cards) });
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function Challengers({ match, draft, label }: ClaimProps & { readonly label: string }): JSX.Element {
  const seats = campersAfter(match.state, draft.seat);
  return (
    <PersonPicker
      label={label}
      seating={match}
      seats={seats}
      selected={draft.challenger === null ? [] : [draft.challenger]}
      note={(seat) => `${ordinal(seats.indexOf(seat) + 1)} say`}
      onPick={(challenger) => match.setDraft({ ...draft, challenger })}
    />
  );
}

export function ExchangeReferee(props: ClaimProps): JSX.Element {
  const { match, draft } = props;
  const { seat, challenger, cards } = draft;
  const turning = challenger !== null;
  const verdict = judgeExchange(cards);
  const change = (changed: SlidCard[]): void => {
    const now = judgeExchange(changed);
    if (turning && now !== 'challengeable') settle(props, now === 'bluff');
    else match.setDraft({ ...draft, cards: changed });
  };
  const finish = (): boolean => match.tap({ type: 'exchanged', seat, cards }, turnPassed(match.state, seat));
  const ending = cards.length === 0 ? 'Done' : (ENDINGS[verdict] ?? 'Done');
  const actions = (
    <>
      <SlidKeys cards={cards} turning={turning} onChange={change} />
      {turning ? (
        <div class="row">
          <Button onClick={() => settle(props, false)}>They all match</Button>
          <Button onClick={() => settle(props, true)}>They differ</Button>
        </div>
      ) : (
        <Button kind={verdict === 'illegal' ? 'outline' : 'primary'} disabled={cards.length === 0} onClick={finish}>
          {ending}
        </Button>
      )}
    </>
  );
  const back = (): void => match.setDraft(turning ? { ...draft, challenger: null, cards: faceDownAgain(cards) } : null);
  return (
    <MatchScreen title="Exchange" subtitle="The slid cards" onClose={back} actions={actions}>
      <Claimant {...props} doing="slides" />
      <SlidCards cards={cards} turning={turning} />
      {turning ? (
        <Callout title={`${match.name(challenger)} challenges`} tone="loud">
          <p>Turn the slid cards face up, and tap what each one shows.</p>
        </Callout>
      ) : (
        <Allowance cards={cards} />
      )}
      {!turning && verdict === 'challengeable' && (
        <Challengers {...props} label="Ask in this order, and tap the first who does" />
      )}
      <Surplus values={cards.map(({ value }) => value)} players={campers(match.state).length} />
    </MatchScreen>
  );
}

export function ActionReferee(props: ClaimProps): JSX.Element {
  const { match, draft } = props;
  const unasked = draft.challenger === null;
  const actions = (
    <>
      <Challengers {...props} label="Who challenged? The first from the left counts" />
      <p class="small quiet">Turn up the cards. Was the claim true?</p>
      <div class="row">
        <Button disabled={unasked} onClick={() => settle(props, false)}>
          True
        </Button>
        <Button disabled={unasked} onClick={() => settle(props, true)}>
          A bluff
        </Button>
      </div>
    </>
  );
  return (
    <MatchScreen title="Challenge" subtitle="A 7, 8, 9 or 10" onClose={() => match.setDraft(null)} actions={actions}>
      <Claimant {...props} doing="claims" />
      <p class="quiet">
        The action of a 7, 8, 9 or 10 can be challenged before it happens. If a 7 leads to an 8, 9 or 10, that claim can
        be challenged again.
      </p>
    </MatchScreen>
  );
}
