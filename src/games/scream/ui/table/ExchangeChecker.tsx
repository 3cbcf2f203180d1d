import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OWN_GAMES } from '../../../../records/own-games';
import { Button } from '../../../../ui/Button';
import { Screen } from '../../../../ui/Screen';
import type { Consequence } from '../../rules/challenge';
import { judgeExchange, type OutgoingCard } from '../../rules/exchange';
import { Callout } from '../Callout';
import { Verdict } from '../Verdict';
import { ExchangeRuling, OutgoingCardKeys, OutgoingCards } from './OutgoingCards';

/** The checker knows no names, so it says who does what by their roles. */
function consequenceByRole({ does }: Consequence): string | undefined {
  switch (does) {
    case 'may-shed':
      return t`The challenger may put one of their cards under the discards, without turning it over.`;
    case 'takes-cards-back':
      return t`The player takes the challenged cards back face up, and adds the new card at either end.`;
    case 'draws-penalty':
      return t`The challenger draws a card, looks at it and adds it face down at either end of their row.`;
    case 'may-shed-another':
      return t`The player may put a card that was not part of the claim under the discards.`;
    case 'finishes-exchange':
      return t`The player discards the challenged cards and puts the new card in the place of one.`;
    case 'loses-action':
    case 'uses-action':
      return undefined;
  }
}

export function ExchangeChecker(): JSX.Element {
  const [cards, setCards] = useState<readonly OutgoingCard[]>([]);
  const [turning, setTurning] = useState(false);
  const verdict = judgeExchange(cards);
  const clear = (): void => {
    setCards([]);
    setTurning(false);
  };
  const actions = (
    <OutgoingCardKeys cards={cards} turning={turning} onChange={setCards}>
      <Button kind="outline" disabled={cards.length === 0} onClick={clear}>{t`Start again`}</Button>
      <Button kind="primary" disabled={turning || verdict !== 'challengeable'} onClick={() => setTurning(true)}>
        {t({ message: 'Challenge', context: 'verb' })}
      </Button>
    </OutgoingCardKeys>
  );
  return (
    <Screen title={t`Exchange checker`} subtitle={OWN_GAMES.scream.name} back="#/tools" actions={actions}>
      <OutgoingCards cards={cards} turning={turning} />
      {!turning && <ExchangeRuling cards={cards} />}
      {!turning && verdict === 'challengeable' && (
        <p class="small quiet">{t`Ask each player in turn, going left. The first who challenges is the only challenger.`}</p>
      )}
      {turning && verdict === 'challengeable' && (
        <Callout title={t`Turn the cards face up`} tone="loud">
          <p>{t`Tap what each face-down card shows.`}</p>
        </Callout>
      )}
      {turning && verdict !== 'challengeable' && (
        <Verdict
          challenge={{ seat: 0, challenger: 1, claim: 'exchange', bluff: verdict === 'bluff' }}
          stakes="full"
          textOf={consequenceByRole}
        />
      )}
    </Screen>
  );
}
