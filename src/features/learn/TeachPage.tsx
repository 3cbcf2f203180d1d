import { t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { findScreens, gameName } from '../../games/screens';
import { Button } from '../../ui/Button';
import { useLoaded } from '../../ui/Lazy';
import { NotFound } from '../../ui/NotFound';
import { href } from '../../ui/navigation';
import { Screen } from '../../ui/Screen';
import { useServices } from '../../ui/services';
import './teach.css';

/** `#/teach/<game>/<number>`: a few cards that teach a game, to be read aloud. */
export function TeachPage({ path: [id = '', page = '1'] }: { readonly path: readonly string[] }): ComponentChildren {
  const { replace } = useServices();
  const screens = findScreens(id);
  const cards = useLoaded(async () => (await screens?.loadRules())?.teachingCards?.() ?? [], id);
  if (!cards) return null;
  const number = Number(page);
  const card = cards[number - 1];
  if (!card) return <NotFound />;
  const turnTo = (other: number) => (): void => replace(href('teach', id, String(other)));
  return (
    <div class="page" data-accent={screens?.accent}>
      <Screen
        title={gameName(id)}
        subtitle={t`Read aloud: card ${number} of ${{ cards: cards.length }}`}
        back={href('rules', id)}
        actions={
          <div class="row">
            {number > 1 && <Button kind="outline" onClick={turnTo(number - 1)}>{t`Previous`}</Button>}
            {number < cards.length ? (
              <Button kind="primary" onClick={turnTo(number + 1)}>{t`Next`}</Button>
            ) : (
              <Button kind="primary" onClick={() => replace(href('new', id))}>{t`Set up a match`}</Button>
            )}
          </div>
        }
      >
        <div class="teaching-card" aria-live="polite">
          <h2>{card.title}</h2>
          <p>{card.text}</p>
          {card.picture}
        </div>
      </Screen>
    </div>
  );
}
