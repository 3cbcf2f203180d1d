import type { JSX } from 'preact';
import { HouseRule, RulesSection, Ruling } from '../../../../game-kit/RulesSection';
import { Chip } from '../../../../ui/Chip';

export function Rules(): JSX.Element {
  return (
    <>
      <RulesSection id="aim" title="In a minute">
        <p>
          How well do you know your friends? You hold some moral dilemmas and one secret reply card: Yes, No or Depends.
          On your turn, find the dilemma and the friend that will get you that very reply. Guess right and your hand
          shrinks. Empty it first and you win.
        </p>
        <p>
          Your friends may lie to spoil your guess. If you think they did, put them on trial and let the table vote.
        </p>
      </RulesSection>
      <RulesSection id="setup" title="Setting up">
        <p>
          Shuffle the 252 dilemmas and the 36 replies into two piles. Deal each player five dilemmas and one reply,
          which they show to nobody. Everyone also takes a Fifth Amendment card and a voting chip.
        </p>
        <Ruling>
          The game seats 3 to 12, and has twelve of each reply. Choose who starts, or draw lots. Anyone may know how
          many cards you hold and whether you still have your Fifth.
        </Ruling>
        <HouseRule>For a shorter match, deal four or three dilemmas.</HouseRule>
      </RulesSection>
      <RulesSection id="turn" title="Your turn">
        <ol>
          <li>
            Read one of your dilemmas to one other player. Embroider it if you like, but keep it the same dilemma.
          </li>
          <li>They say Yes, No or Depends, truthfully or not. A Depends needs a reason.</li>
          <li>Turn up your reply card, and discard it along with the dilemma.</li>
          <li>
            After a <strong>match</strong>, draw just a reply: you are one card closer. After a <strong>miss</strong>,
            draw a reply and a dilemma.
          </li>
          <li>The player on your left asks next.</li>
        </ol>
        <p>
          Say Ada holds No. She knows that Ben never breaks a promise, so she picks the dilemma about breaking one and
          asks him. “No,” says Ben, and Ada goes from five cards to four.
        </p>
        <Ruling>
          The reason for a Depends is spoken, and the app does not judge it. When a pile runs out, shuffle its discards.
        </Ruling>
      </RulesSection>
      <RulesSection id="fifth" title="Pleading the Fifth">
        <p>
          Once a match you may give up your Fifth rather than answer. The asker takes the same dilemma to somebody else,
          and that player has to answer, even with a Fifth in hand.
        </p>
        <Ruling>A plea cannot be challenged, but the answer that follows it can.</Ruling>
      </RulesSection>
      <RulesSection id="challenge" title="Challenging an answer">
        <p>
          Think that an answer was a lie? Challenge it, whether it matched or not. The asker gets the first chance, and
          after that the quickest to call. The challenger has 30 seconds to make the case, then the defendant has 30 to
          reply.
        </p>
        <p>With only one dilemma left you can neither challenge nor be challenged. You do still vote.</p>
        <Ruling>
          An answer is challenged once at most, never by the one who gave it, and only until the next question. Hands
          are counted after the asker has drawn: match from two cards and you cannot challenge, match from one and you
          have won. Nobody goes out through a challenge.
        </Ruling>
        <Ruling>
          The box has no timer, so we add a clock. It can be paused or extended, and a speaker may stop early. At zero
          it signals and waits for a tap.
        </Ruling>
        <HouseRule>Speeches can last 15, 45 or 60 seconds, or go untimed.</HouseRule>
      </RulesSection>
      <RulesSection id="vote" title="The vote">
        <p>Everyone secretly chooses a side of their chip. On three, all show.</p>
        <table>
          <tbody>
            <tr>
              <td>
                <Chip face="halo" size={36} />
              </td>
              <td>
                <strong>More halos:</strong> it was the truth. The defendant hands the challenger a dilemma.
              </td>
            </tr>
            <tr>
              <td>
                <Chip face="pitchfork" size={36} />
              </td>
              <td>
                <strong>More pitchforks:</strong> it was a lie. The challenger hands the defendant a dilemma.
              </td>
            </tr>
            <tr>
              <td />
              <td>
                <strong>A tie:</strong> nothing changes.
              </td>
            </tr>
          </tbody>
        </table>
        <p>
          The verdict never turns a miss into a match, or back. An asker who missed keeps the card they drew, and one
          who matches and then wins the challenge is rid of two cards in a turn.
        </p>
        <Ruling>
          The winner chooses which card to give, and a hand can grow to any size. Someone who has stepped away can be
          left out of the vote.
        </Ruling>
        <HouseRule>The challenger and the defendant can sit the vote out.</HouseRule>
      </RulesSection>
      <RulesSection id="end" title="Winning">
        <p>The first to run out of dilemmas wins.</p>
        <Ruling>The others are placed by how many cards they have left, which is also their score.</Ruling>
        <HouseRule>
          Set a limit of laps, and the fewest cards win when it is reached. The last answer can still be challenged.
        </HouseRule>
      </RulesSection>
      <RulesSection id="table" title="At the table">
        <p>Bluff and accuse all you like, but stay friends: bring up nothing that would really hurt.</p>
        <Ruling>
          People come and go between turns. A latecomer takes a full hand and a Fifth, and a leaver places behind
          everyone who stayed. If you forgot the phone for a while, Catch up sets every hand and the turn at once.
        </Ruling>
      </RulesSection>
      <RulesSection id="digital" title="With the digital deck">
        <p>
          The app deals its own 252 dilemmas, or packs that you write. The phone is passed only when someone has cards
          to look at, and dilemmas that you have seen lately go to the bottom of the pile.
        </p>
        <Ruling>
          If a dilemma upsets the one who holds it or the one who gets it, it leaves the match at no cost and the asker
          draws another. A deck needs one card a player beyond the opening hands.
        </Ruling>
      </RulesSection>
      <RulesSection id="credit" title="Credit">
        <p>
          This is how the Millennium Edition is played, told in our own words. Scruples belongs to its owners. Tableside
          is unofficial, and holds none of their cards, art or text.
        </p>
      </RulesSection>
    </>
  );
}
