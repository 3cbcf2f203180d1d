import type { ComponentChildren, JSX } from 'preact';
import { LatestStep, UndoArrows } from '../../../../game-kit/MatchScreen';
import type { Onlooker } from '../../../../game-kit/match-props';
import type { Scrummy } from '../../rules/referee';
import { RolledDie } from '../Turn';
import type { Prompt } from './prompt';

interface TrayProps {
  readonly match: Onlooker<Scrummy>;
  readonly prompt: Prompt;
  /** Whether screen readers are told when the prompt changes. */
  readonly announced: boolean;
  /** Missing while the phone shows nobody's cards. */
  readonly hand: ComponentChildren;
  readonly findButton: ComponentChildren;
  /** The piles, or what can be done with the raised cards. */
  readonly children: ComponentChildren;
}

/** What stays at the bottom of a digital match: what just happened, the roll, the viewer's cards and their buttons. */
export function Tray({ match, prompt: [title, note], announced, hand, findButton, children }: TrayProps): JSX.Element {
  return (
    <div class="scrummy-tray">
      <div class="scrummy-tray-latest">
        <LatestStep />
        {!hand && <UndoArrows />}
      </div>
      <div class="scrummy-tray-panel">
        <div class="scrummy-tray-roll">
          <RolledDie match={match} />
          <div class="scrummy-prompt" role={announced ? 'status' : undefined}>
            <h2>{title}</h2>
            <p class="quiet">{note}</p>
          </div>
          {hand ? findButton : children}
        </div>
        {hand}
        {hand && (
          <div class="scrummy-tray-buttons">
            <UndoArrows />
            {children}
          </div>
        )}
      </div>
    </div>
  );
}
