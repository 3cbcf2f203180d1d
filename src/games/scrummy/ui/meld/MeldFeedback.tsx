import { t } from '@lingui/core/macro';
import { CircleCheck, CircleX, Scale } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import { href } from '../../../../ui/navigation';
import { dotted } from '../../../../ui/words';
import { copiesOf, highestCard, SMALLEST_MELD, without } from '../../rules/cards';
import { findMelds, type Meld } from '../../rules/melds';
import { nearestMeld, whyNot } from '../../rules/near-miss';
import type { Options } from '../../rules/options';
import { claimNeedsVote } from '../../rules/state';
import { patternTerms, patternWords } from '../pattern-words';
import { refusals } from '../refusals';
import { pointsText } from '../wording';
import { fixText, notAMeldText, rollText } from './wording';
import './meld.css';

/** The pattern that the melder picked, or else the best-known. */
export function chosenMeld(roll: number, cards: readonly number[], pattern: string | null): Meld | undefined {
  const melds = findMelds(roll, cards);
  return melds.find((meld) => meld.pattern === pattern) ?? melds[0];
}

interface MeldFeedbackProps {
  readonly options: Options;
  /** The cards that are not on the table. */
  readonly available: readonly number[];
  readonly roll: number;
  readonly cards: readonly number[];
  readonly pattern: string | null;
  readonly onPattern: (pattern: string) => void;
  readonly onCards: (cards: number[]) => void;
  /** Said of a good meld in place of how it fits the roll. */
  readonly nextStep?: string;
  /** A button beside the suggestion. A choice of patterns takes its place. */
  readonly children?: ComponentChildren;
}

/** What the cards are as they are typed; or why they are no meld, and the nearest one. */
export function MeldFeedback(props: MeldFeedbackProps): JSX.Element {
  const { available, roll, cards, pattern, onCards, children } = props;
  const meld = chosenMeld(roll, cards, pattern);
  const [missing] = without(cards, available);
  const fix = cards.length > 1 && (!meld || missing !== undefined) ? nearestMeld(roll, cards, available) : null;
  const melds = findMelds(roll, cards);
  const good = meld && missing === undefined;
  return (
    <>
      <div class="scrummy-verdict" data-good={good || undefined} role="status">
        {good ? <ValidMeld {...props} meld={meld} /> : <InvalidMeld {...props} missing={missing} />}
      </div>
      {good && melds.length > 1 ? (
        <PatternChoice melds={melds} chosen={meld} onPattern={props.onPattern} />
      ) : (
        <div class="scrummy-chips">
          {fix && (
            <button type="button" class="scrummy-fix" onClick={() => onCards([...fix.meld.cards])}>
              {fixText(fix)}
            </button>
          )}
          {children}
        </div>
      )}
    </>
  );
}

function ValidMeld({ meld, roll, options, nextStep }: MeldFeedbackProps & { readonly meld: Meld }): JSX.Element {
  const voted = claimNeedsVote(options, meld);
  const terms = nextStep ? null : patternTerms(meld.pattern);
  const Icon = voted ? Scale : CircleCheck;
  return (
    <>
      <h2>
        <Icon size={22} aria-hidden /> {dotted(patternWords(meld.pattern).title, pointsText(sum(meld.cards)))}
      </h2>
      <p class="quiet">
        {nextStep ?? rollText(meld, roll)}{' '}
        {terms && (terms.endsWith('…') ? t`The digits are ${{ digits: terms }}` : t`The pattern is ${terms}.`)}{' '}
        {voted && t`The judges have to accept it.`}
      </p>
    </>
  );
}

function InvalidMeld({
  options,
  roll,
  cards,
  missing,
}: MeldFeedbackProps & { readonly missing: number | undefined }): JSX.Element {
  if (missing === undefined && cards.length < SMALLEST_MELD) {
    return <p class="quiet">{t`Tap three or more cards, in any order.`}</p>;
  }
  const why = missing === undefined ? whyNot(roll, cards, highestCard(options.deck)) : null;
  const card = missing ?? 0;
  const { section } = refusals({ player: '', number: card })[why?.reason ?? 'no-more-copies'];
  return (
    <>
      <h2>
        <CircleX size={22} aria-hidden /> {why ? t`Not a meld` : t`Too many copies of the ${card}`}
      </h2>
      <p class="quiet">
        {why ? notAMeldText(why, roll) : t`The deck has only ${{ copies: copiesOf(options.deck, card) }} of them.`}{' '}
        <a href={href('rules', 'scrummy', section)}>{t`Read the rule`}</a>
      </p>
    </>
  );
}

interface PatternChoiceProps {
  readonly melds: readonly Meld[];
  readonly chosen: Meld;
  readonly onPattern: (pattern: string) => void;
}

/** The choice matters, because lay-offs must keep to it. */
export function PatternChoice({ melds, chosen, onPattern }: PatternChoiceProps): JSX.Element {
  return (
    <fieldset class="scrummy-chips" aria-label={t`Lay it as`}>
      {melds.map(({ pattern }) => (
        <button
          key={pattern}
          type="button"
          aria-pressed={pattern === chosen.pattern}
          onClick={() => onPattern(pattern)}
        >
          {patternWords(pattern).title}
        </button>
      ))}
    </fieldset>
  );
}
