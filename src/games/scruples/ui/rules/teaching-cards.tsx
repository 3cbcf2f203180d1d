import { t } from '@lingui/core/macro';
import type { TeachingCard } from '../../../../game-kit/game-screens';
import { AskPicture, FifthPicture, GuessPicture, HandPicture, VotePicture } from './pictures';

export function teachingCards(): TeachingCard[] {
  return [
    {
      title: t`Get rid of your dilemmas`,
      text: t`You each get five moral dilemmas, and one secret reply card: Yes, No or Depends. The first with no dilemmas left wins.`,
      picture: <HandPicture />,
    },
    {
      title: t`Pick the right friend`,
      text: t`On your turn, read one dilemma to one player. You want the answer on your reply card, so choose both well. They may tell the truth, or lie. A Depends needs a reason.`,
      picture: <AskPicture />,
    },
    {
      title: t`Did you guess right?`,
      text: t`Show your reply card. If it is their answer, that dilemma is gone. If not, you draw another. Either way, you take a new reply card.`,
      picture: <GuessPicture />,
    },
    {
      title: t`Challenge a lie`,
      text: t`Anyone may challenge an answer. Each side gets thirty seconds, and then we all vote with our chips. The winner hands the loser a dilemma.`,
      picture: <VotePicture />,
    },
    {
      title: t`One way out`,
      text: t`Once a match you may plead the Fifth and not answer. With one dilemma left, you cannot challenge or be challenged. Bluff all you like, but stay friends.`,
      picture: <FifthPicture />,
    },
  ];
}
