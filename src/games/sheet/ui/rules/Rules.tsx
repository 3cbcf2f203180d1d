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
              one: 'It keeps the score for # player or team and leaves the rules to you.',
              other: 'It keeps the score for up to # players or teams and leaves the rules to you.',
            },
          )}{' '}
          {t`Name the game and say whether the highest or the lowest total wins. History lists the match under that name, and next time one tap brings back the name with its settings.`}
        </p>
      </RulesSection>
      <RulesSection id="scores" title={t`Writing scores`}>
        <p>{t`Each round has a box for each player. Type a score and tap Enter to move on. When every box is filled, the next round opens. A score can be negative (tap ±) and have up to three decimals.`}</p>
        <p>
          {rich(
            msg`A 0 is a score. <strong>Blank</strong> means that the player sat the round out. In games where only one player scores, tap their box and enter it; <strong>Others 0</strong> then fills in the others.`,
          )}
        </p>
        <p>{t`To correct a mistake, tap its box and type again. The totals change at once, and Undo takes the correction back.`}</p>
      </RulesSection>
      <RulesSection id="end" title={t`Who wins`}>
        <p>
          {rich(
            msg`Tap <strong>Finish</strong> between rounds. Equal totals share a place. A player with nothing but blanks comes after everyone with a score, and a player who left comes after all who stayed.`,
          )}
        </p>
        <HouseRule>{t`With a target, the match ends by itself after the round in which a total reaches it. If the lowest total wins, as in Hearts, reaching the target only ends the match: the lowest total still wins.`}</HouseRule>
      </RulesSection>
    </>
  );
}
