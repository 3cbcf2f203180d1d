import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { Screen } from '../../../../ui/Screen';
import { judgeExchange, type SlidCard } from '../../rules/exchange';
import { Callout } from '../Callout';
import { Verdict } from '../Verdict';
import { Allowance, SlidCards, SlidKeys } from './SlidCards';

const ROLES = ['The player', 'The challenger'];

export function ExchangeChecker(): JSX.Element {
  const [cards, setCards] = useState<readonly SlidCard[]>([]);
  const [turning, setTurning] = useState(false);
  const verdict = judgeExchange(cards);
  const clear = (): void => {
    setCards([]);
    setTurning(false);
  };
  const actions = (
    <>
      <SlidKeys cards={cards} turning={turning} onChange={setCards} />
      <div class="row">
        <Button kind="outline" disabled={cards.length === 0} onClick={clear}>
          Start again
        </Button>
        <Button kind="primary" disabled={turning || verdict !== 'challengeable'} onClick={() => setTurning(true)}>
          Challenge
        </Button>
      </div>
    </>
  );
  return (
    <Screen title="Exchange checker" subtitle="Scream!" back="#/tools" actions={actions}>
      <SlidCards cards={cards} turning={turning} />
      {!turning && <Allowance cards={cards} />}
      {!turning && verdict === 'challengeable' && (
        <p class="small quiet">Ask each player in turn, going left. The first who challenges is the only challenger.</p>
      )}
      {turning && verdict === 'challengeable' && (
        <Callout title="Turn them up" tone="loud">
          <p>Tap what each face-down card shows.</p>
        </Callout>
      )}
      {turning && verdict !== 'challengeable' && (
        <Verdict
          challenge={{ seat: 0, challenger: 1, claim: 'exchange', bluff: verdict === 'bluff' }}
          stakes="full"
          name={(seat) => ROLES[seat] ?? ''}
        />
      )}
    </Screen>
  );
}
