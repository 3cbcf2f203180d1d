import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Folded, HouseRule, RulesSection, Ruling } from '../../../../game-kit/RulesSection';
import { Die } from '../../../../ui/Die';
import { NumberCard } from '../../../../ui/NumberCard';
import { PATTERNS, type Tier } from '../../rules/patterns';
import { patternTerms, patternWords } from '../pattern-words';
import { LayOffPicture, PointsPicture } from './pictures';
import './rules.css';

interface ExampleProps {
  readonly roll: number;
  readonly cards: readonly number[];
  readonly children: string;
}

function Example({ roll, cards, children }: ExampleProps): JSX.Element {
  return (
    <figure class="scrummy-example">
      <div>
        <Die value={roll} size={44} />
        {cards.map((card, at) => (
          <NumberCard key={at} value={card} width={28} />
        ))}
      </div>
      <figcaption class="small">{children}</figcaption>
    </figure>
  );
}

function PatternTable({ tier, title }: { readonly tier: Tier; readonly title: string }): JSX.Element {
  const listed = PATTERNS.filter((pattern) => pattern.tier === tier && pattern.shape.kind !== 'arithmetic');
  return (
    <Folded summary={title}>
      <table>
        <tbody>
          {tier === 'famous' && (
            <tr>
              <th scope="row">{t`Equal steps`}</th>
              <td>{t`Steps of 2 up to steps of 10, from any card, such as 1 5 9 13`}</td>
            </tr>
          )}
          {listed.map(({ id }) => (
            <tr key={id}>
              <th scope="row">{patternWords(id).title}</th>
              <td>
                {patternTerms(id, 20)}
                <span class="scrummy-meaning small quiet"> {patternWords(id).meaning}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Folded>
  );
}

export function Rules(): JSX.Element {
  return (
    <>
      <RulesSection id="idea" title={t`In a minute`}>
        <p>
          {t`In Scrummy, points are bad and you hand them out. You collect cards that form a pattern, called a meld, and put them in front of somebody else, who is stuck with their value. A twenty-sided die decides each turn which melds are allowed. Once anyone has 200 points, whoever has the fewest wins.`}
        </p>
        <PointsPicture />
      </RulesSection>
      <RulesSection id="set-up" title={t`Setting up`}>
        <ol>
          <li>
            {t`Gather 3 to 8 players, a twenty-sided die (a d20) and the deck of the card game Sticheln. It has six each of 0 to 18, and three each of 19 and 20.`}
          </li>
          <li>
            {t`Agree on a forfeit, such as doing the dishes, and on who will owe it to the winner: only the player with the most points (the Big Loser), or everybody else.`}
          </li>
          <li>{t`Deal 7 cards each. The rest lie face down as the stock.`}</li>
        </ol>
        <Ruling>{t`Turn one card up to begin the discards. You may play without a forfeit.`}</Ruling>
        <HouseRule>
          {t`The deck in today’s shops has 90 cards, from 0 to 14. With it, roll again whenever the die shows more than 14, and play to 110.`}
        </HouseRule>
      </RulesSection>
      <RulesSection id="turn" title={t`Your turn`}>
        <ol>
          <li>{t`Roll the die.`}</li>
          <li>{t`Take one card: the top of the stock, or the top discard.`}</li>
          <li>{t`If you like, lay a meld in front of another player.`}</li>
          <li>{t`If you like, lay off: add cards to melds in front of other players.`}</li>
          <li>{t`Discard one card, and see whether anyone has reached the target.`}</li>
        </ol>
        <p>{t`Nothing ever goes in front of yourself. Running out of cards does not end the match: you draw 7 new ones.`}</p>
        <Ruling>
          {t`You get one meld a turn and as many lay-offs as you can find. You cannot discard a card in the turn that you took it from the discards, unless you hold nothing else.`}
        </Ruling>
        <Ruling>
          {t`The new hand comes at the end of your turn, and is smaller if the stock is short. If you laid your last card, skip the discard. When the stock is gone, leave the top discard and shuffle the others into a new stock. With no discard showing, you have to draw from the stock.`}
        </Ruling>
        <HouseRule>{t`Draw back up to 7 after every turn.`}</HouseRule>
      </RulesSection>
      <RulesSection id="melds" title={t`Melds`}>
        <p>{t`A meld is three cards or more. A set is several cards of the same number that you rolled. There is no set of 0s, as the die has no 0.`}</p>
        <Example roll={7} cards={[7, 7, 7]}>
          {t`A set.`}
        </Example>
        <p>
          {t`Any other meld is a piece of a pattern with no gaps, in either direction. The roll has to be one of its end cards, or the number that would come next at one end.`}
        </p>
        <Example roll={2} cards={[2, 4, 6, 8]}>
          {t`Even numbers, starting with the roll.`}
        </Example>
        <Example roll={7} cards={[4, 5, 6]}>
          {t`A run that leads up to the roll. 8 9 10 would do as well.`}
        </Example>
        <Example roll={7} cards={[6, 7, 8]}>
          {t`No meld: the roll is only in the middle.`}
        </Example>
        <Ruling>
          {t`A meld takes 3 cards or more, of any suits. In every pattern, the roll can be an end card or the next number beyond one. No pattern wraps round from 20 to 0. If your cards fit two patterns, as 3 5 7 fits primes and steps of 2, say which you mean, and the meld keeps that pattern.`}
        </Ruling>
      </RulesSection>
      <RulesSection id="patterns" title={t`Patterns`}>
        <p>{t`The published game shows sets, runs, even numbers and pi, and leaves the rest to your imagination.`}</p>
        <p>{t`The app knows many more, which we sort into three tiers. Sets and runs are the plain tier.`}</p>
        <PatternTable tier="famous" title={t`Famous patterns`} />
        <PatternTable tier="obscure" title={t`Obscure patterns`} />
        <Ruling>
          {t`For a constant such as pi, read the cards as one string of digits, from the constant’s very first. Split it as you like, but no card is “03”. The roll can be the first card, the last card or the next number; or the die can take the place of the first number. If there are several readings, the app prefers one with nothing missing in front, and then the one with smaller cards earlier. It knows 60 digits of each.`}
        </Ruling>
        <Example roll={3} cards={[3, 14, 15, 9]}>
          {t`Pi.`}
        </Example>
        <Example roll={3} cards={[14, 15, 9]}>
          {t`Also pi, with the die as its 3.`}
        </Example>
      </RulesSection>
      <RulesSection id="inventing" title={t`Ron Rules: inventing a meld`}>
        <p>
          {t`Anything is a meld if you can talk the judges into it. They are all the players except you and whoever would get the cards, so with three at the table there is just one. A single no is enough to turn you down.`}
        </p>
        <Ruling>
          {t`Give your pattern a name, such as “my birthday”, and put its cards in order. The judges also decide whether it has enough to do with the roll. If they refuse, pick the cards up again at no cost. You can ask them about one meld a turn. The app offers accepted names again in later matches.`}
        </Ruling>
        <Ruling>
          {t`Some melds need no vote. Bots never invent; as judges they accept patterns that the app knows and abstain on the rest. If every judge abstains, the meld fails.`}
        </Ruling>
        <HouseRule>
          {t`Standard judging lets plain and famous patterns through without a vote, strict judging only plain ones, and loose judging all three tiers.`}
        </HouseRule>
      </RulesSection>
      <RulesSection id="laying-off" title={t`Laying off`}>
        <p>{t`Add one or more cards to a meld in front of someone else, keeping to that meld’s pattern.`}</p>
        <LayOffPicture />
        <Ruling>
          {t`The roll does not matter, and a meld from this very turn can be added to. Cards go on either end with no gap. The roll does not count as a card: 4 5 6 laid on a 7 needs a real 7 before it takes an 8.`}
        </Ruling>
        <Ruling>
          {t`A constant that lacks its first number can still grow at its end. Cards put in front must make up everything that is missing, and cards that would fit either way go in front. An invented meld takes cards anywhere if the judges agree, and you may ask them that once a turn.`}
        </Ruling>
        <Ruling>{t`Laid cards stay for good, so the app refuses a seventh 7 or a fourth 20 on the table.`}</Ruling>
      </RulesSection>
      <RulesSection id="end" title={t`Scoring and the end`}>
        <p>
          {t`Each card counts its number. When a turn ends with someone on 200 or more, that player is the Big Loser, and the player with the fewest points wins and collects the forfeit.`}
        </p>
        <Ruling>
          {t`Only the cards in front of you count, not your hand or the die. If several reach the target, the highest is the Big Loser. Players who tie share the win or the title, and if all scores are equal nobody owes anything.`}
        </Ruling>
        <Ruling>
          {t`A match that has stalled ends too, with the highest score as Big Loser: when a turn leaves no stock even after a reshuffle, after two reshuffles with no card laid between them, or after ten turns each in which nobody draws from the stock or lays a card.`}
        </Ruling>
        <HouseRule>{t`Play to any target that you like.`}</HouseRule>
      </RulesSection>
      <RulesSection id="joining" title={t`Joining and leaving`}>
        <p>{t`People may come and go between turns.`}</p>
        <Ruling>
          {t`A latecomer joins between turns with 7 cards and as many points as the highest player. When someone leaves, their hand goes under the stock and nothing more can be added to their melds.`}{' '}
          {t`Someone who comes back keeps their points and gets 7 cards. Leaving at or past the target changes nothing: the match ends, and the leaver can be the Big Loser.`}
        </Ruling>
      </RulesSection>
      <RulesSection id="credit" title={t`Credit`}>
        <p>
          {t`Scrummy is by Ron Hale-Evans (2006), and is published under the Creative Commons licence CC BY-SA 3.0. This app is unofficial. The wording on this page and the rulings marked as ours are not his.`}
        </p>
      </RulesSection>
    </>
  );
}
