import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { HouseRule, RulesSection, Ruling } from '../../../../game-kit/RulesSection';
import { rich } from '../../../../ui/rich-text';
import { SetupSchema } from '../../dealer/setup';
import { ActionTable } from '../deck/ActionTable';
import {
  CampsitePicture,
  ChallengePicture,
  ExchangeOnePicture,
  ExchangeSeveralPicture,
  ScreamPicture,
} from './pictures';

export function Rules(): JSX.Element {
  return (
    <>
      <RulesSection id="aim" title={t`In a minute`}>
        <p>
          {rich(
            msg`You have a row of cards, your <em>campsite</em>, and most of them lie face down. Get their sum as low as you can, by remembering what you have and lying when it pays. When you think that you are lowest, scream. After three rounds the lowest total wins. It is for 2 to 5 players.`,
          )}
        </p>
      </RulesSection>
      <RulesSection id="setting-up" title={t`Setting up`}>
        <ol>
          <li>{t`The cards run from 1 to 13. Unless five are playing, remove one full set.`}</li>
          <li>{t`Draw lots for who starts. Their right-hand neighbour deals.`}</li>
          <li>{t`Deal six cards each, one of them face up. Look at yours once, and lay them out in any order.`}</li>
          <li>{t`Turn over the top of the deck to begin the discards.`}</li>
        </ol>
        <CampsitePicture />
        <Ruling>{t`We do not know how many sets your box holds, so the app only hints when it sees too many of a value. Chance decides which card is face up. The first discard’s action does not happen.`}</Ruling>
        <HouseRule>{t`The box holds six sets of 1 to 13, or any number from five to eight.`}</HouseRule>
        <HouseRule>{t`With a digital deck, the app can keep showing you the cards that you have seen.`}</HouseRule>
      </RulesSection>
      <RulesSection id="turn" title={t`Your turn`}>
        <p>{t`Play moves to the left. Choose one:`}</p>
        <ul>
          <li>
            {rich(
              msg`<b>Draw</b> from the deck and look in secret. Then exchange the card, play it for its action, or throw it away face up.`,
            )}
          </li>
          <li>
            {rich(
              msg`<b>Take the top discard.</b> You must exchange it, so you need a card to give. It stays the way up that it was: a face-down one comes to you unseen.`,
            )}
          </li>
          <li>{rich(msg`<b>Scream</b>, if you are down to two cards or fewer.`)}</li>
        </ul>
      </RulesSection>
      <RulesSection id="exchanging" title={t`Exchanging`}>
        <p>
          {rich(
            msg`<b>For one card:</b> discard it face up and put the new one in the gap, face down if it came from the deck.`,
          )}
        </p>
        <ExchangeOnePicture />
        <p>
          {rich(
            msg`<b>For several:</b> this is how a campsite shrinks. Push forward cards of one value. Any that are face up really must match; for the face-down ones the table has only your word. If nobody challenges, they are all discarded without being turned over, face-down ones underneath. The new card fills one gap and the row closes.`,
          )}
        </p>
        <p>{t`So with a 6 showing, you might push it forward with two hidden cards and be rid of all three, sixes or not.`}</p>
        <ExchangeSeveralPicture />
        <Ruling>{t`A single card cannot be challenged. You need not say a value, and an honest mistake counts as a bluff. Cards discarded together keep their campsite order, face-down ones first.`}</Ruling>
      </RulesSection>
      <RulesSection id="challenges" title={t`Challenges`}>
        <p>{t`If you push several cards forward and any is face down, the others may challenge, starting on your left. Then those cards are turned face up.`}</p>
        <ul>
          <li>
            {rich(
              msg`<b>You were bluffing.</b> The challenger puts one of their own cards under the discards. Your cards go back into your campsite face up, and you add the new card at one end as well.`,
            )}
          </li>
          <li>
            {rich(
              msg`<b>You were honest.</b> The challenger draws a card, looks, and adds it to their campsite. You put another of your cards under the discards, and your exchange goes ahead.`,
            )}
          </li>
        </ul>
        <ChallengePicture />
        <Ruling>{t`Only the first to challenge does so. Putting a card under the discards is optional, and the card is not turned over. The honest player cannot pick a challenged card or the new one for this. A penalty card goes face down at either end.`}</Ruling>
      </RulesSection>
      <RulesSection id="actions" title={t`Actions`}>
        <p>{t`Cards from 5 up have an action, which works only when the card comes straight from the deck. Discard it face up, then act. Unless it says otherwise, an action reaches every campsite, the deck and the top of the discards.`}</p>
        <p>
          {rich(
            msg`<b>With real cards, do what your cards say.</b> We know the publisher’s actions only for the 6 and the 7. The digital deck fills the gaps with actions of our own, which are not the publisher’s:`,
          )}
        </p>
        <ActionTable setup={v.parse(SetupSchema, {})} />
        <p>{t`A 7, 8, 9 or 10 makes a claim, and can be challenged from the left before it happens. If the claim is false, the action is lost and its player draws a penalty card. For a 7 you push the card forward without looking; if it leads to an 8, 9 or 10, that claim can be challenged too.`}</p>
        <Ruling>{t`Everyone sees which cards you pick, but not what you see. You can view the top two cards of either pile, and their order stays. An action with no cards to act on cannot be chosen or named, and is lost if a challenge removes them; a 6 views what it can.`}</Ruling>
        <Ruling>{t`A claim points at particular cards and has one challenger at most; challenged cards stay face up. A 7 must name another value that has an action, and its card cannot be moved, discarded or claimed in that turn. Its challenge is settled before the next claim.`}</Ruling>
        <Ruling>{t`Moved and discarded cards stay the way up that they were, except that cards enter and leave the deck face down. Swapped cards take each other’s places. Whoever adds a card to a campsite picks the end.`}</Ruling>
        <HouseRule>{t`Challenging an action wins or costs a card just as challenging an exchange does. You can choose instead that only a caught bluffer draws a card. Our own actions can be moved to other cards, among 8 to 10 or among 5 and 11 to 13, or be switched off.`}</HouseRule>
      </RulesSection>
      <RulesSection id="scream" title={t`The scream`}>
        <p>{t`With two cards or fewer, even none, you may spend your turn screaming, if nobody has yet this round. Everyone else then has one last turn, challenges and all.`}</p>
        <Ruling>{t`The screamer may still challenge, and their cards are not safe from actions. The scream stands even if they end with more than two.`}</Ruling>
      </RulesSection>
      <RulesSection id="scoring" title={t`Scoring a round`}>
        <p>{t`The round stops after those last turns, or as soon as a turn would start with no deck. Turn up the campsites: each scores its sum, and an empty one 0. A screamer who is lowest, or tied for it, scores 0 instead. One who is not adds 10, so 13 costs 23.`}</p>
        <ScreamPicture />
        <p>{t`Gather the discards without turning them over, so that bluffs stay secret, and deal afresh. The round’s lowest score starts the next.`}</p>
        <Ruling>{t`Draws from an empty deck are skipped, and a scream still counts if the deck runs out. If nobody has drawn for three turns each, nobody may take a discard until someone does. Who starts is decided by the scores after the screamer’s 0 or extra 10; in a tie, it is the first tied player on the last starter’s left. The log never shows face-down discards.`}</Ruling>
      </RulesSection>
      <RulesSection id="winning" title={t`Winning`}>
        <p>{t`The lowest total after three rounds wins. In a tie, the lower score in the last round wins.`}</p>
        <Ruling>{t`The last round also settles the lower places. Whatever is still tied is shared.`}</Ruling>
        <HouseRule>{t`Play from one to six rounds.`}</HouseRule>
      </RulesSection>
      <RulesSection id="joining" title={t`Joining and leaving`}>
        <p>{t`People may come and go between turns.`}</p>
        <Ruling>{t`A latecomer enters at the next round, and is given the highest score of each round missed. A leaver’s cards are put aside unseen, their scream still ends the round, and they place behind all who stayed. Each round’s deck suits the number then playing.`}</Ruling>
      </RulesSection>
      <RulesSection id="credit" title={t`Credit`}>
        <p>{t`Scream! is published by Bézier Games. This app is unofficial, and holds none of their card text, art or rulebook. The wording here, the rulings and the digital deck’s extra actions are ours.`}</p>
      </RulesSection>
    </>
  );
}
