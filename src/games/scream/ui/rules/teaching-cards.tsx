import { t } from '@lingui/core/macro';
import type { TeachingCard } from '../../../../game-kit/game-screens';
import {
  CampsitePicture,
  ChallengePicture,
  ExchangeOnePicture,
  ExchangeSeveralPicture,
  ScreamPicture,
} from './pictures';

export function teachingCards(): TeachingCard[] {
  return [
    {
      title: t`Keep your campsite low`,
      text: t`You each get six cards, your campsite. Look once and remember them: five go face down. Every card counts its number, and the lowest total wins.`,
      picture: <CampsitePicture />,
    },
    {
      title: t`On your turn, take a card`,
      text: t`Draw from the deck, or take the top discard. Swap it for one of yours. A card from the deck can also be thrown away, or played for the action on it.`,
      picture: <ExchangeOnePicture />,
    },
    {
      title: t`Matching cards go together`,
      text: t`Swap the new card for several of yours with the same number, and your campsite shrinks. They stay face down, so you may be lying.`,
      picture: <ExchangeSeveralPicture />,
    },
    {
      title: t`Anyone may challenge`,
      text: t`If you think it is a bluff, say so, and the cards are turned up. Whoever was wrong gains a card, and whoever was right gets rid of one.`,
      picture: <ChallengePicture />,
    },
    {
      title: t`Scream when you are lowest`,
      text: t`With two cards or fewer you may scream. Everyone else gets one last turn. If you are lowest you score nothing. If not, you score your cards and ten more. We play three rounds.`,
      picture: <ScreamPicture />,
    },
  ];
}
