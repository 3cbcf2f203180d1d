import type { JSX } from 'preact';
import * as v from 'valibot';
import { HouseRule, RulesSection, Ruling } from '../../../../game-kit/RulesSection';
import { SetupSchema } from '../../dealer/setup';
import { ActionTable } from '../deck/ActionTable';

export function Rules(): JSX.Element {
  return (
    <>
      <RulesSection id="aim" title="In a minute">
        <p>
          You have a row of cards, your <em>campsite</em>, and most of them lie face down. Get their sum as low as you
          can, by remembering what you have and lying when it pays. When you think that you are lowest, scream. After
          three rounds the lowest total wins. It plays 2 to 5.
        </p>
      </RulesSection>
      <RulesSection id="setting-up" title="Setting up">
        <ol>
          <li>The cards run from 1 to 13. Unless five are playing, remove one full set.</li>
          <li>Draw lots for who starts. Their right-hand neighbour deals.</li>
          <li>Deal six cards each, one of them face up. Look at yours once, and lay them out in any order.</li>
          <li>Turn over the top of the deck to begin the discards.</li>
        </ol>
        <Ruling>
          We assume five sets in the box, so the app only hints when it sees too many of a value. Chance decides which
          card is face up. The first discard’s action does not happen.
        </Ruling>
        <HouseRule>With a digital deck, the app can keep showing you the cards that you have seen.</HouseRule>
      </RulesSection>
      <RulesSection id="turn" title="Your turn">
        <p>Play moves to the left. Choose one:</p>
        <ul>
          <li>
            <b>Draw</b> from the deck and look in secret. Then exchange the card, play it for its action, or throw it
            away face up.
          </li>
          <li>
            <b>Take the top discard.</b> You must exchange it, so you need a card to give. It stays the way up that it
            was: a face-down one comes to you unseen.
          </li>
          <li>
            <b>Scream</b>, if you are down to two cards or fewer.
          </li>
        </ul>
      </RulesSection>
      <RulesSection id="exchanging" title="Exchanging">
        <p>
          <b>For one card:</b> discard it face up and put the new one in the gap, face down if it came from the deck.
        </p>
        <p>
          <b>For several:</b> this is how a campsite shrinks. Slide forward cards of one value. Any that are face up
          really must match; for the face-down ones the table has only your word. If nobody challenges, they are all
          discarded as they lie, face-down ones underneath. The new card fills one gap and the row closes.
        </p>
        <p>So with a 6 showing, you might slide it with two hidden cards and be rid of all three, sixes or not.</p>
        <Ruling>
          A single card cannot be challenged. You need not say a value, and an honest mistake counts as a bluff. Cards
          discarded together keep their campsite order, face-down ones first.
        </Ruling>
      </RulesSection>
      <RulesSection id="challenges" title="Challenges">
        <p>
          If any of several slid cards is face down, the others may challenge, starting on your left. Then the slid
          cards are turned over. To <em>shed</em> a card is to put one of your own under the discards, as it lies.
        </p>
        <ul>
          <li>
            <b>You were bluffing.</b> The challenger sheds a card. Your slid cards go back face up, and you add the new
            card at one end as well.
          </li>
          <li>
            <b>You were honest.</b> The challenger draws a card, looks, and adds it to their campsite. You shed another
            card, and your exchange goes ahead.
          </li>
        </ul>
        <Ruling>
          Only the first to challenge does so. Nobody has to shed, and the honest player cannot shed a slid card or the
          new one. A penalty card goes face down at either end.
        </Ruling>
      </RulesSection>
      <RulesSection id="actions" title="Actions">
        <p>
          Cards from 5 up have an action, which works only when the card comes straight from the deck. Discard it face
          up, then act. Unless it says otherwise, an action reaches every campsite, the deck and the top of the
          discards.
        </p>
        <p>
          <b>With real cards, do what your cards say.</b> We know the publisher’s actions only for the 6 and the 7. The
          digital deck fills the gaps with stand-ins of our own, which are not the publisher’s:
        </p>
        <ActionTable setup={v.parse(SetupSchema, {})} />
        <p>
          A 7, 8, 9 or 10 makes a claim, and can be challenged from the left before it happens. If the claim is false,
          the action is lost and its player draws a penalty card. For a 7 you slide the card without looking; if it
          leads to an 8, 9 or 10, that claim can be challenged too.
        </p>
        <Ruling>
          Everyone sees which cards you pick, but not what you see. You can view the top two cards of either pile, and
          their order stays. An action that lacks targets cannot be chosen or named, and lapses if they vanish during a
          challenge; a 6 views what it can.
        </Ruling>
        <Ruling>
          A claim points at particular cards and has one challenger at most; challenged cards stay face up. A 7 must
          name another value that has an action, and its card cannot be moved, shed or claimed in that turn. Its
          challenge is settled before the next claim.
        </Ruling>
        <Ruling>
          Moved and discarded cards stay the way up that they were, except that cards enter and leave the deck face
          down. Swapped cards take each other’s places. Whoever adds a card to a campsite picks the end.
        </Ruling>
        <HouseRule>
          A challenged action has the same stakes as an exchange, so that challenging is never free, or else only the
          bluffer’s penalty. The stand-ins can trade cards, among 8 to 10 or among 5 and 11 to 13, or be switched off.
        </HouseRule>
      </RulesSection>
      <RulesSection id="scream" title="The scream">
        <p>
          With two cards or fewer, even none, you may spend your turn screaming, if nobody has yet this round. Everyone
          else then has one last turn, challenges and all.
        </p>
        <Ruling>
          The screamer may still challenge, and their cards are not safe from actions. The scream stands even if they
          end with more than two.
        </Ruling>
      </RulesSection>
      <RulesSection id="scoring" title="Scoring a round">
        <p>
          The round stops after those last turns, or as soon as a turn would start with no deck. Turn up the campsites:
          each scores its sum, and an empty one 0. A screamer who is lowest, or tied for it, scores 0 instead. One who
          is not adds 10, so 13 costs 23.
        </p>
        <p>
          Gather the discards without turning them over, so that bluffs stay secret, and deal afresh. The round’s lowest
          score starts the next.
        </p>
        <Ruling>
          Draws from an empty deck are skipped, and a scream still counts if the deck runs out. If nobody has drawn for
          three turns each, the discards are closed until someone does. The start goes by scores after the 0 or the 10;
          in a tie, to the first tied player on the last starter’s left. The log never shows face-down discards.
        </Ruling>
      </RulesSection>
      <RulesSection id="winning" title="Winning">
        <p>The lowest total after three rounds wins. In a tie, the lower last round does.</p>
        <Ruling>The last round also settles the lower places. Whatever is still tied is shared.</Ruling>
        <HouseRule>Play from one to six rounds.</HouseRule>
      </RulesSection>
      <RulesSection id="joining" title="Joining and leaving">
        <Ruling>
          Come and go between turns. A latecomer enters at the next round, and is given the highest score of each round
          missed. A leaver’s cards are put aside unseen, their scream still ends the round, and they place behind all
          who stayed. Each round’s deck suits the number then playing.
        </Ruling>
      </RulesSection>
      <RulesSection id="credit" title="Credit">
        <p>
          Scream! is published by Bézier Games. This app is unofficial, and holds none of their card text, art or
          rulebook. The wording here, the rulings and the stand-in actions are ours.
        </p>
      </RulesSection>
    </>
  );
}
