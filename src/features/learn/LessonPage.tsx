import type { ComponentChildren } from 'preact';
import { findScreens } from '../../games/screens';
import { loadGame } from '../../match/load-game';
import { useLoaded } from '../../ui/Lazy';
import { NotFound } from '../../ui/NotFound';
import { LessonTable } from './LessonTable';

/** `#/learn/<game>`: a guided hand. */
export function LessonPage({ path: [id = ''] }: { readonly path: readonly string[] }): ComponentChildren {
  const found = useLoaded(() => Promise.all([loadGame(id, true), findScreens(id)?.loadRules()]), id);
  if (!found) return null;
  const [loaded, rules] = found;
  if (!loaded?.deck || !loaded.ruleSet.dealer || !rules?.lesson) return <NotFound />;
  return (
    <LessonTable key={id} loaded={loaded} deck={loaded.deck} dealer={loaded.ruleSet.dealer} lesson={rules.lesson} />
  );
}
