import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { HouseRule, RulesSection, Ruling } from '../../../../game-kit/RulesSection';
import { Chip } from '../../../../ui/Chip';
import { rich } from '../../../../ui/rich-text';
import { AskPicture, GuessPicture, HandPicture, VotePicture } from './pictures';

export function Rules(): JSX.Element {
  return (
    <>
      <RulesSection id="aim" title={t`In a minute`}>
        <p>
          {t`How well do you know your friends? You hold some moral dilemmas and one secret reply card: Yes, No or Depends. On your turn, find the dilemma and the friend that will get you that very reply. Guess right and you hold one dilemma fewer. The first with none left wins.`}
        </p>
        <p>
          {t`Your friends may lie to spoil your guess. If you think they did, challenge them and let the table vote.`}
        </p>
        <HandPicture />
      </RulesSection>
      <RulesSection id="setup" title={t`Setting up`}>
        <p>
          {t`Shuffle the 252 dilemmas and the 36 reply cards into two piles. Deal each player five dilemmas and one reply card, which they show to nobody. Everyone also takes a voting chip and a Fifth Amendment card, or Fifth card, which lets them refuse one question.`}
        </p>
        <Ruling>
          {t`The game seats 3 to 12, and has twelve of each reply. Choose who starts, or draw lots. Anyone may know how many cards you hold and whether you still have your Fifth card.`}
        </Ruling>
        <HouseRule>{t`For a shorter match, deal four or three dilemmas.`}</HouseRule>
      </RulesSection>
      <RulesSection id="turn" title={t`Your turn`}>
        <ol>
          <li>
            {t`Read one of your dilemmas to one other player. Add details if you like, but keep it the same dilemma.`}
          </li>
          <li>{t`They say Yes, No or Depends, truthfully or not. A Depends needs a reason.`}</li>
          <li>{t`Turn up your reply card, and discard it along with the dilemma.`}</li>
          <li>
            {rich(
              msg`If their answer is the one on your card, you <strong>guessed right</strong>: draw only a reply card, so that you hold one dilemma fewer. If you <strong>guessed wrong</strong>, draw a reply card and a dilemma.`,
            )}
          </li>
          <li>{t`The player on your left asks next.`}</li>
        </ol>
        <AskPicture />
        <GuessPicture />
        <Ruling>
          {t`The reason for a Depends is spoken, and the app does not judge it. When a pile runs out, shuffle its discards.`}
        </Ruling>
      </RulesSection>
      <RulesSection id="fifth" title={t`Pleading the Fifth`}>
        <p>
          {t`Once a match you may give up your Fifth card rather than answer. The asker takes the same dilemma to somebody else, and that player has to answer, even if they still hold their Fifth card.`}
        </p>
        <Ruling>{t`A plea cannot be challenged, but the answer that follows it can.`}</Ruling>
      </RulesSection>
      <RulesSection id="challenge" title={t`Challenging an answer`}>
        <p>
          {t`Think that an answer was a lie? Challenge it, whether the asker guessed right or wrong. The asker gets the first chance, and after that whoever calls first. The challenger has 30 seconds to make the case, then the player who answered, the defendant, has 30 to reply.`}
        </p>
        <p>{t`With only one dilemma left you can neither challenge nor be challenged. You do still vote.`}</p>
        <Ruling>
          {t`An answer is challenged once at most, never by the one who gave it, and only until the next question. Hands are counted after the asker has drawn. Guess right with two cards, and you have one left and cannot challenge. Guess right with one, and you have won. Nobody wins the match through a challenge.`}
        </Ruling>
        <Ruling>
          {t`The box has no timer, so we add a clock. It can be paused or extended, and a speaker may stop early. At zero it signals and waits for a tap.`}
        </Ruling>
        <HouseRule>{t`Speeches can last 15, 45 or 60 seconds, or go untimed.`}</HouseRule>
      </RulesSection>
      <RulesSection id="vote" title={t`The vote`}>
        <p>{t`Everyone secretly chooses a side of their chip. On three, all show.`}</p>
        <table>
          <tbody>
            <tr>
              <td>
                <Chip face="halo" size={36} />
              </td>
              <td>
                {rich(
                  msg`<strong>More halos:</strong> it was the truth. The defendant hands the challenger a dilemma.`,
                )}
              </td>
            </tr>
            <tr>
              <td>
                <Chip face="pitchfork" size={36} />
              </td>
              <td>
                {rich(
                  msg`<strong>More pitchforks:</strong> it was a lie. The challenger hands the defendant a dilemma.`,
                )}
              </td>
            </tr>
            <tr>
              <td />
              <td>{rich(msg`<strong>A tie:</strong> nothing changes.`)}</td>
            </tr>
          </tbody>
        </table>
        <VotePicture />
        <p>
          {t`The vote never changes whether the asker guessed right. An asker who guessed wrong keeps the card they drew, and one who guesses right and then wins the challenge is rid of two cards in a turn.`}
        </p>
        <Ruling>
          {t`The winner chooses which card to give, and a hand can grow to any size. Someone who has stepped away can be left out of the vote.`}
        </Ruling>
        <HouseRule>{t`The challenger and the defendant can sit the vote out.`}</HouseRule>
      </RulesSection>
      <RulesSection id="end" title={t`Winning`}>
        <p>{t`The first to run out of dilemmas wins.`}</p>
        <Ruling>{t`The others are placed by how many cards they have left, which is also their score.`}</Ruling>
        <HouseRule>
          {t`In a lap, everyone asks once. Set a limit of laps, and the fewest cards win when it is reached. The last answer can still be challenged.`}
        </HouseRule>
      </RulesSection>
      <RulesSection id="table" title={t`At the table`}>
        <p>{t`Bluff and accuse all you like, but stay friends: bring up nothing that would really hurt.`}</p>
        <Ruling>
          {t`People come and go between turns. A latecomer takes a full hand and a Fifth card, and a leaver places behind everyone who stayed. If you forgot the phone for a while, Catch up sets every hand and the turn at once.`}
        </Ruling>
        <Ruling>{t`Someone who comes back takes their own seat again, with a new full hand and a Fifth card.`}</Ruling>
        <Ruling>
          {t`With Challenges only, the phone does not know the hands. At the end you name the winner. The others are placed by their cards left if you count them, and otherwise share the last place.`}
        </Ruling>
      </RulesSection>
      <RulesSection id="digital" title={t`With the digital deck`}>
        <p>
          {t`The app deals its 252 built-in dilemmas, or packs that you write. The phone is passed only when someone has cards to look at, and dilemmas that you have seen lately go to the bottom of the pile.`}
        </p>
        <Ruling>
          {t`If a dilemma upsets the one who holds it or the one who gets it, it is taken out of the match at no cost and the asker draws another. A deck needs one card a player beyond the opening hands.`}
        </Ruling>
      </RulesSection>
      <RulesSection id="credit" title={t`Credit`}>
        <p>
          {t`This is how the Millennium Edition is played, told in our own words. Scruples belongs to its owners. Tableside is unofficial, and holds none of their cards, art or text.`}
        </p>
      </RulesSection>
    </>
  );
}
