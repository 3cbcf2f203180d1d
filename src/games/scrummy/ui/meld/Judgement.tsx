import { CircleCheck, CircleX, Scale } from 'lucide-preact';
import type { JSX } from 'preact';
import { sum } from '../../../../engine/lists';
import { href } from '../../../../ui/navigation';
import { copiesOf, highestCard, SMALLEST_MELD, without } from '../../rules/cards';
import { findMelds, type Meld } from '../../rules/melds';
import { nearestMeld, whyNot } from '../../rules/near-miss';
import type { Options } from '../../rules/options';
import { claimNeedsVote } from '../../rules/state';
import { patternTerms, patternTitle } from '../pattern-words';
import { explain, fixText, missText, pointsText, rollLink } from '../wording';
import '../scrummy.css';

/** The pattern that the melder picked, or else the plainest. */
export function chosenMeld(roll: number, cards: readonly number[], pattern: string | null): Meld | undefined {
  const melds = findMelds(roll, cards);
  return melds.find((meld) => meld.pattern === pattern) ?? melds[0];
}

interface JudgementProps {
  readonly options: Options;
  /** The cards that are not on the table. */
  readonly available: readonly number[];
  readonly roll: number;
  readonly cards: readonly number[];
  readonly pattern: string | null;
  readonly onPattern: (pattern: string) => void;
  readonly onCards: (cards: number[]) => void;
}

/** What the cards are as they are typed; or why they are no meld, and the nearest one. */
export function Judgement(props: JudgementProps): JSX.Element {
  const { options, available, roll, cards, pattern, onCards } = props;
  const meld = chosenMeld(roll, cards, pattern);
  const [missing] = without(cards, available);
  const fix = cards.length > 1 && (!meld || missing !== undefined) ? nearestMeld(roll, cards, available) : null;
  const good = meld && missing === undefined;
  return (
    <>
      <div class="scrummy-verdict" data-good={good || undefined} role="status">
        {good ? <Proved meld={meld} roll={roll} options={options} /> : <Unproved {...props} missing={missing} />}
      </div>
      {good && <PatternChoice melds={findMelds(roll, cards)} chosen={meld} onPattern={props.onPattern} />}
      {fix && (
        <div class="scrummy-chips">
          <button type="button" onClick={() => onCards([...fix.meld.cards])}>
            {fixText(fix)}
          </button>
        </div>
      )}
    </>
  );
}

function Proved({
  meld,
  roll,
  options,
}: Pick<JudgementProps, 'roll' | 'options'> & { readonly meld: Meld }): JSX.Element {
  const voted = claimNeedsVote(options, meld);
  const terms = patternTerms(meld.pattern);
  const Icon = voted ? Scale : CircleCheck;
  return (
    <>
      <h2>
        <Icon size={22} aria-hidden /> {patternTitle(meld.pattern)} · {pointsText(sum(meld.cards))}
      </h2>
      <p class="small quiet">
        {rollLink(meld, roll)} {terms && `The pattern is ${terms}${terms.endsWith('…') ? '' : '.'}`}{' '}
        {voted && 'The judges have to accept it.'}
      </p>
    </>
  );
}

function Unproved({
  options,
  roll,
  cards,
  missing,
}: JudgementProps & { readonly missing: number | undefined }): JSX.Element {
  if (missing === undefined && cards.length < SMALLEST_MELD) {
    return <p class="quiet">Tap three or more cards, in any order.</p>;
  }
  const miss = missing === undefined ? whyNot(roll, cards, highestCard(options.deck)) : null;
  const section = explain({ reason: miss?.reason ?? 'no-more-copies' }, String)?.section ?? 'melds';
  return (
    <>
      <h2>
        <CircleX size={22} aria-hidden /> {miss ? 'Not a meld' : `Too many ${missing}s`}
      </h2>
      <p class="small quiet">
        {miss ? missText(miss, roll) : `The deck has only ${copiesOf(options.deck, missing ?? 0)} of them.`}{' '}
        <a href={href('rules', 'scrummy', section)}>Read the rule</a>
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
export function PatternChoice({ melds, chosen, onPattern }: PatternChoiceProps): JSX.Element | null {
  if (melds.length < 2) return null;
  return (
    <fieldset class="scrummy-chips" aria-label="Lay it as">
      {melds.map(({ pattern }) => (
        <button
          key={pattern}
          type="button"
          aria-pressed={pattern === chosen.pattern}
          onClick={() => onPattern(pattern)}
        >
          {patternTitle(pattern)}
        </button>
      ))}
    </fieldset>
  );
}
