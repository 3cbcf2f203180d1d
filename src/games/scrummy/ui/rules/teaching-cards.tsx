import { t } from '@lingui/core/macro';
import type { TeachingCard } from '../../../../game-kit/game-screens';
import { InventPicture, LayOffPicture, PointsPicture, RollPicture, TurnPicture } from './pictures';

export function teachingCards(): TeachingCard[] {
  return [
    {
      title: t`Points are bad: give them away`,
      text: t`You each hold seven cards. Find three or more that make a pattern, a meld, and put them in front of somebody else. They are stuck with the points.`,
      picture: <PointsPicture />,
    },
    {
      title: t`Roll, draw, lay, discard`,
      text: t`On your turn, roll the die and draw a card. Lay one meld if you can, and end by discarding. If your hand is empty, you draw seven more.`,
      picture: <TurnPicture />,
    },
    {
      title: t`The die decides what counts`,
      text: t`Lay several of the number that you rolled, or a pattern that starts or ends on it, or right next to it. In the middle is no good.`,
      picture: <RollPicture />,
    },
    {
      title: t`Make it worse`,
      text: t`You may also add cards to any meld in front of someone else, if they carry on its pattern. That is a lay-off, and the die does not matter.`,
      picture: <LayOffPicture />,
    },
    {
      title: t`Anything goes, if we agree`,
      text: t`Invent any pattern you like. If everyone but its victim agrees, it counts. When someone reaches 200, they are the Big Loser, and the fewest points win.`,
      picture: <InventPicture />,
    },
  ];
}
