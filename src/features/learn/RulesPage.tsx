import { msg, t } from '@lingui/core/macro';
import { GraduationCap, Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../engine/game';
import type { GameScreens } from '../../game-kit/game-screens';
import { RulesSection } from '../../game-kit/RulesSection';
import { findGame, GAMES } from '../../games';
import { findScreens, gameName } from '../../games/screens';
import { useLoaded } from '../../ui/Lazy';
import { ListRow } from '../../ui/ListRow';
import { NotFound } from '../../ui/NotFound';
import { href } from '../../ui/navigation';
import { rich } from '../../ui/rich-text';
import { Screen } from '../../ui/Screen';

/** `#/rules`, `#/rules/<game>` and `#/rules/<game>/<section>` */
export function RulesPage({ path: [id, section] }: { readonly path: readonly string[] }): JSX.Element {
  if (id === undefined) return <RulesIndex />;
  const game = findGame(id);
  const screens = findScreens(id);
  return game && screens ? <GameRules key={id} game={game} screens={screens} section={section} /> : <NotFound />;
}

function GameRules({
  game,
  screens,
  section,
}: {
  game: Game;
  screens: GameScreens;
  section: string | undefined;
}): JSX.Element {
  const rules = useLoaded(() => screens.loadRules());
  useLayoutEffect(() => {
    const heading = section ? document.querySelector<HTMLElement>(`[data-section="${CSS.escape(section)}"] h2`) : null;
    // A refusal may rest on one of the rulings that are folded away.
    for (const folded of heading?.parentElement?.querySelectorAll('details') ?? []) folded.open = true;
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  }, [rules, section]);
  return (
    <div class="page" data-accent={screens.accent}>
      <Screen title={gameName(game.id)} subtitle={t`How to play`} back="#/rules">
        {rules?.lesson && (
          <ListRow
            Icon={GraduationCap}
            title={t`Try a hand`}
            note={t`Learn by playing, with no cards needed`}
            href={href('learn', game.id)}
          />
        )}
        {rules?.teachingCards && (
          <ListRow
            Icon={Megaphone}
            title={t`Teach the table`}
            note={t`Five cards to read aloud, in two minutes`}
            href={href('teach', game.id)}
          />
        )}
        {rules && <rules.Rules />}
      </Screen>
    </div>
  );
}

function RulesIndex(): JSX.Element {
  return (
    <Screen title={t`Rules`}>
      {GAMES.map((game) => (
        <ListRow
          key={game.id}
          title={gameName(game.id)}
          note={findScreens(game.id)?.blurb()}
          href={href('rules', game.id)}
        />
      ))}
      <RulesSection id="table" title={t`At any table`}>
        <p>{t`These are our own rulings, for every game.`}</p>
        <ul>
          <li>
            {rich(
              msg`<strong>The table has the last word.</strong> Beside real cards, a refusal offers “Allow it anyway”, and the log notes it. With a digital deck a refusal is final.`,
            )}
          </li>
          <li>
            {rich(
              msg`<strong>Anything can be put right.</strong> Undo any step, or correct an earlier score from the log, even after the match.`,
            )}
          </li>
          <li>
            {rich(
              msg`<strong>Forgot the phone?</strong> Tap a player to catch their score up, and hand the turn to anyone from the menu.`,
            )}
          </li>
          <li>
            {rich(
              msg`<strong>People come and go</strong> between turns. A leaver keeps their record and places behind all who stayed.`,
            )}
          </li>
          <li>{rich(msg`<strong>Ties share a place:</strong> first, first, third.`)}</li>
        </ul>
      </RulesSection>
      <RulesSection id="credits" title={t`Credits`}>
        <p class="small quiet">
          {t`Tableside is unofficial. Scrummy is by Ron Hale-Evans (2006), under CC BY-SA 3.0. Scream! is published by Bézier Games. Scruples belongs to its owners. The app holds none of their card text, art or rulebook sentences.`}
        </p>
      </RulesSection>
    </Screen>
  );
}
