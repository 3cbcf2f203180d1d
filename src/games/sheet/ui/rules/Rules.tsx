import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { HouseRule, RulesSection } from '../../../../game-kit/RulesSection';
import { rich } from '../../../../ui/rich-text';
import { SHEET_SEATS } from '../../limits';

export function RulesPage(): JSX.Element {
  return (
    <>
      <RulesSection id="setup" title={t`A score sheet for any game`}>
        <p>
          {plural(
            { players: SHEET_SEATS.max },
            {
              one: 'It keeps the score for # player and leaves the rules to you.',
              other: 'It keeps the score for up to # players and leaves the rules to you.',
            },
          )}{' '}
          {t`Name the game and say how it is won: each alone, in teams, or all together against the game. The phone remembers that for the title, and History lists the match under it.`}
        </p>
        <p>
          {rich(
            msg`To correct the title, the teams or who wins, tap Menu and then <strong>Title and scoring</strong>. That also works after the match.`,
          )}
        </p>
      </RulesSection>
      <RulesSection id="teams" title={t`Teams`}>
        <p>{t`Make teams by hand, at random, or evenly by the ratings in History. A team has one box in each row. Someone who arrives late joins the team with the fewest players, and someone who leaves shares their team’s result.`}</p>
        <HouseRule>{t`Each player can have a box of their own. A team then has the sum of its players’ scores.`}</HouseRule>
      </RulesSection>
      <RulesSection id="scores" title={t`Writing scores`}>
        <p>{t`Each round has a box for each player. Type a score and tap Enter to move on. When every box is filled, the next round opens. A score can be negative, have up to three decimals, or be a sum such as 10+15−5. To add to a box that holds a score, start with +.`}</p>
        <p>
          {rich(
            msg`A 0 is a score. <strong>Blank</strong> means that the player sat the round out. In games where only one player scores, tap their box and enter it; <strong>Others 0</strong> then fills in the others.`,
          )}
        </p>
        <p>{t`To correct a mistake, tap its box and type again. The totals change at once, and Undo takes the correction back.`}</p>
        <HouseRule>{t`The rows can be categories that you name, in place of rounds. With rounds, the sheet shows who deals, or whose turn it is.`}</HouseRule>
      </RulesSection>
      <RulesSection id="end" title={t`Who wins`}>
        <p>
          {rich(
            msg`Tap <strong>Finish</strong> between rounds. Equal totals share a place, and <strong>Break the tie</strong> gives first place to one of them. A player with nothing but blanks comes after everyone with a score, and a player who left comes after all who stayed.`,
          )}
        </p>
        <p>{t`With no scores, you pick the winner. Alone or all together, you say whether you beat the game, and everyone wins or everyone loses.`}</p>
        <HouseRule>{t`With a target, the match ends by itself after the round in which a total reaches it. If the lowest total wins, as in Hearts, reaching the target only ends the match: the lowest total still wins.`}</HouseRule>
      </RulesSection>
    </>
  );
}
