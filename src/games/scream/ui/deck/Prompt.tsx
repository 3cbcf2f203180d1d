import type { ComponentChildren, JSX } from 'preact';

interface PromptProps {
  readonly title: string;
  readonly text: string;
  /** Players to pick from, in a row above the buttons. */
  readonly players?: ComponentChildren;
  /** The buttons. */
  readonly children?: ComponentChildren;
}

/** What is asked, and the answers. The `Dock` lays its parts out round the player's cards. */
export function Prompt({ title, text, players, children }: PromptProps): JSX.Element {
  return (
    <>
      <div class="scream-prompt">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      {players && <div class="scream-dock-row">{players}</div>}
      <div class="scream-dock-buttons">{children}</div>
    </>
  );
}
