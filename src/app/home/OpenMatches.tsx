import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findScreens } from '../../games/screens';
import type { OpenMatch } from '../../storage/open-matches';
import type { Players } from '../../storage/players';
import { Button } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { peopleIn } from '../../ui/people';
import { useStore } from '../../ui/services';
import { dotted, isolated, listOf, playerCount, titleText } from '../../ui/words';

/** The latest match in progress. Any others are one tap away, so that they never push a game out of sight. */
export function OpenMatches(): JSX.Element | null {
  const { openMatches, players } = useStore();
  const [all, setAll] = useState(false);
  const [latest, ...others] = openMatches.value;
  if (!latest) return null;
  const matches = others.length;
  return (
    <section class="stack" aria-label={t`Open matches`}>
      <div class="home-open">
        <a class="home-resume" href={href('match', latest.bookmark.id)}>
          <span>
            <span class="small one-line">{whatIsPlayed(latest, players)}</span>{' '}
            <span class="display one-line">{whoPlays(latest, players)}</span>
          </span>{' '}
          <span class="home-resume-button">{t`Resume`}</span>
        </a>
        {matches > 0 && (
          <Button
            label={plural(matches, { one: '# more open match', other: '# more open matches' })}
            pressed={all}
            onClick={() => setAll(!all)}
          >
            {plural(matches, { other: '# more' })}
          </Button>
        )}
      </div>
      {all &&
        others.map((open) => (
          <ListRow
            key={open.bookmark.id}
            title={whatIsPlayed(open, players)}
            note={whoPlays(open, players)}
            href={href('match', open.bookmark.id)}
          />
        ))}
    </section>
  );
}

function namesIn({ record }: OpenMatch, players: Players): string[] {
  return peopleIn(record?.sitters ?? [], players.find).map(({ name }) => isolated(name));
}

function whatIsPlayed(open: OpenMatch, players: Players): string {
  const { title, progress, caption } = open.bookmark;
  const screens = open.record && findScreens(open.record.game);
  const names = namesIn(open, players);
  return dotted(
    isolated(titleText(title)),
    progress ? screens?.caption(progress, (seat) => names[seat] ?? '') : caption,
  );
}

function whoPlays(open: OpenMatch, players: Players): string {
  const { turn, present } = open.bookmark;
  if (!open.record) return t`Damaged`;
  const names = namesIn(open, players);
  if (turn !== null) return t`${{ player: names[turn] ?? '' }}’s turn`;
  const playing = names.filter((_, seat) => present?.includes(seat) ?? true);
  return playing.length > 3 ? playerCount(playing.length) : listOf(playing);
}
