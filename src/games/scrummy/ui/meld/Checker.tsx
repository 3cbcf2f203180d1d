import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { OWN_GAMES } from '../../../../records/own-games';
import { Button } from '../../../../ui/Button';
import { Die } from '../../../../ui/Die';

import { Screen } from '../../../../ui/Screen';
import { cardsOf, without } from '../../rules/cards';
import { nextFits } from '../../rules/lay-off';
import { OptionsSchema } from '../../rules/options';
import { patternWords } from '../pattern-words';
import { CardKeys, RollKeys, TypedCards } from './keys';
import { chosenMeld, MeldFeedback } from './MeldFeedback';
import { fitsText } from './wording';

const USUAL = v.parse(OptionsSchema, {});
const DECK = cardsOf(USUAL.deck);

/** A tool that says whether some cards are a meld, outside any match. */
export function Checker(): JSX.Element {
  const [roll, setRoll] = useState<number | null>(null);
  const [cards, setCards] = useState<readonly number[]>([]);
  const [pattern, setPattern] = useState<string | null>(null);
  const meld = roll === null ? undefined : chosenMeld(roll, cards, pattern);
  const fits = meld ? nextFits(meld, without(DECK, cards)) : [];
  return (
    <Screen
      title={t`Meld checker`}
      subtitle={roll === null ? OWN_GAMES.scrummy.name : t`On a roll of ${roll}`}
      back="#/tools"
      actions={
        roll === null ? (
          <RollKeys deck={USUAL.deck} roll={null} onRoll={setRoll} />
        ) : (
          <>
            <CardKeys deck={USUAL.deck} cards={cards} onChange={setCards} />
            <div class="row">
              <Button kind="outline" onClick={() => setRoll(null)}>
                {t`Another roll`}
              </Button>
              <Button kind="outline" disabled={cards.length === 0} onClick={() => setCards([])}>
                {t`Clear cards`}
              </Button>
            </div>
          </>
        )
      }
    >
      <TypedCards cards={cards} arranged={meld?.cards} onChange={setCards}>
        <Die value={roll} />
      </TypedCards>
      {roll === null ? (
        <h2 class="scrummy-centred">{t`What was rolled?`}</h2>
      ) : (
        <MeldFeedback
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
          {patternWords(meld.pattern).meaning}{' '}
          {fits.length > 0 ? t`It takes ${{ fits: fitsText(fits) }} as a lay-off.` : t`Nothing can be laid off on it.`}
        </p>
      )}
    </Screen>
  );
}
