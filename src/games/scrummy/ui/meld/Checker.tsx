import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { Button } from '../../../../ui/Button';
import { Die } from '../../../../ui/Die';
import { aNumber } from '../../../../ui/old-globals';
import { Screen } from '../../../../ui/Screen';
import { choiceOf } from '../../../../ui/words';
import { cardsOf, without } from '../../rules/cards';
import { nextFits } from '../../rules/lay-off';
import { OptionsSchema } from '../../rules/options';
import { patternMeaning } from '../pattern-words';
import { chosenMeld, Judgement } from './Judgement';
import { CardKeys, RollKeys, TypedCards } from './keys';

const USUAL = v.parse(OptionsSchema, {});
const DECK = cardsOf(USUAL.deck);

/** Settles "is that a meld?" with no match. */
export function Checker(): JSX.Element {
  const [roll, setRoll] = useState<number | null>(null);
  const [cards, setCards] = useState<readonly number[]>([]);
  const [pattern, setPattern] = useState<string | null>(null);
  const meld = roll === null ? undefined : chosenMeld(roll, cards, pattern);
  const fits = meld ? nextFits(meld, without(DECK, cards)).map((fit) => fit.join(' ')) : [];
  return (
    <Screen
      title="Meld checker"
      subtitle={roll === null ? 'Scrummy' : `On ${aNumber(roll)}`}
      back="#/tools"
      actions={
        roll === null ? (
          <RollKeys deck={USUAL.deck} roll={null} onRoll={setRoll} />
        ) : (
          <>
            <CardKeys deck={USUAL.deck} cards={cards} onChange={setCards} />
            <div class="row">
              <Button kind="outline" onClick={() => setRoll(null)}>
                Another roll
              </Button>
              <Button kind="outline" disabled={cards.length === 0} onClick={() => setCards([])}>
                Clear cards
              </Button>
            </div>
          </>
        )
      }
    >
      <TypedCards cards={cards} arranged={meld?.cards} onChange={setCards}>
        <Die value={roll} size={56} />
      </TypedCards>
      {roll === null ? (
        <h2 class="scrummy-centred">What was rolled?</h2>
      ) : (
        <Judgement
          options={USUAL}
          available={DECK}
          roll={roll}
          cards={cards}
          pattern={pattern}
          onPattern={setPattern}
          onCards={setCards}
        />
      )}
      {meld && (
        <p class="small quiet">
          {patternMeaning(meld.pattern)}.{' '}
          {fits.length > 0 ? `It takes ${choiceOf(fits)} as a lay-off.` : 'Nothing can be laid off on it.'}
        </p>
      )}
    </Screen>
  );
}
