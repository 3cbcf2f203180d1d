import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../engine/game';
import type { GameScreens } from '../../game-kit/game-screens';
import { RulesSection } from '../../game-kit/RulesSection';
import { findGame, GAMES } from '../../games';
import { findScreens } from '../../games/screens';
import { useLoaded } from '../../ui/Lazy';
import { ListRow } from '../../ui/ListRow';
import { NotFound } from '../../ui/NotFound';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';

/** `#/rules`, `#/rules/<game>` and `#/rules/<game>/<section>` */
export function RulesPage({ path: [id, section] }: { readonly path: readonly string[] }): JSX.Element {
  if (id === undefined) return <RulesIndex />;
  const game = findGame(id);
  const door = findScreens(id);
  return game && door ? <GameRules key={id} game={game} door={door} section={section} /> : <NotFound />;
}

function GameRules({
  game,
  door,
  section,
}: {
  game: Game;
  door: GameScreens;
  section: string | undefined;
}): JSX.Element {
  const Rules = useLoaded(() => door.loadRules());
  useLayoutEffect(() => {
    const heading = section ? document.querySelector<HTMLElement>(`[data-section="${CSS.escape(section)}"] h2`) : null;
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, [Rules, section]);
  return (
    <div class="page" data-accent={door.accent}>
      <Screen title={game.name} subtitle="How to play" back="#/rules">
        {Rules && <Rules />}
      </Screen>
    </div>
  );
}

function RulesIndex(): JSX.Element {
  return (
    <Screen title="Rules">
      {GAMES.map((game) => (
        <ListRow key={game.id} title={game.name} note={findScreens(game.id)?.blurb} href={href('rules', game.id)} />
      ))}
      <RulesSection id="table" title="At any table">
        <p>These are our own rulings, for every game.</p>
        <ul>
          <li>
            <strong>You outrank the app.</strong> Beside real cards, a refusal offers “Allow it anyway”, and the log
            notes it. With a digital deck a refusal is final.
          </li>
          <li>
            <strong>Nothing is set in stone.</strong> Undo any step, or correct an earlier score from the log, even
            after the match.
          </li>
          <li>
            <strong>Forgot the phone?</strong> Tap a player to catch their score up, and hand the turn to anyone from
            the menu.
          </li>
          <li>
            <strong>People come and go</strong> between turns. A leaver keeps their record and places behind all who
            stayed.
          </li>
          <li>
            <strong>Ties share a place:</strong> first, first, third.
          </li>
        </ul>
      </RulesSection>
      <RulesSection id="credits" title="Credits">
        <p class="small quiet">
          Tableside is unofficial. Scrummy is by Ron Hale-Evans (2006), under CC BY-SA 3.0. Scream! is published by
          Bézier Games. Scruples belongs to its owners. The app holds none of their card text, art or rulebook
          sentences.
        </p>
      </RulesSection>
    </Screen>
  );
}
