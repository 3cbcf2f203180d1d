import type { JSX } from 'preact';
import { HouseRule, RulesSection } from '../../../../game-kit/RulesSection';
import { SHEET_SEATS } from '../../limits';

export function RulesPage(): JSX.Element {
  return (
    <>
      <RulesSection id="setup" title="A sheet for any game">
        <p>
          It keeps the score for up to {SHEET_SEATS.max} players or teams and leaves the rules to you. Name the game and
          say whether the highest or the lowest total wins. History files the match under that name, and next time one
          tap brings back the name with its settings.
        </p>
      </RulesSection>
      <RulesSection id="scores" title="Writing scores">
        <p>
          Each round has a box for each player. Type a score and tap Enter to move on. When every box is filled, the
          next round opens. A score can be negative (tap ±) and have up to three decimals.
        </p>
        <p>
          A 0 is a score. <strong>Blank</strong> means that the player sat the round out. In games where only one player
          scores, tap their box and enter it; <strong>Others 0</strong> then fills in the others.
        </p>
        <p>To put a mistake right, tap its box and type again. Totals follow at once, and Undo takes it back.</p>
      </RulesSection>
      <RulesSection id="end" title="Who wins">
        <p>
          Tap <strong>Finish</strong> between rounds. Equal totals share a place. A player with nothing but blanks comes
          after everyone with a score, and a player who left comes after all who stayed.
        </p>
        <HouseRule>
          With a target, the match ends by itself after the round in which a total reaches it. Where the lowest wins,
          reaching it ends the match and the lowest total takes it, as in Hearts.
        </HouseRule>
      </RulesSection>
    </>
  );
}
