import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type OpenMatch, openMatches } from '../../storage/open-matches';
import { Button } from '../../ui/Button';
import { ListRow } from '../../ui/ListRow';
import { href } from '../../ui/navigation';
import { peopleIn } from '../../ui/people';
import { countOf, dotted, isolated, listOf } from '../../ui/words';

const SHOWN_AT_FIRST = 2;

/** A match in progress comes first; any others wait in rows beneath it. */
export function OpenMatches(): JSX.Element | null {
  const [all, setAll] = useState(false);
  const [latest, ...others] = openMatches.value;
  if (!latest) return null;
  const shown = all || others.length <= SHOWN_AT_FIRST ? others : [];
  return (
    <section class="stack" aria-label="Open matches">
      <a class="home-resume" href={href('match', latest.bookmark.id)}>
        <span>
          <span class="small">{standing(latest)}</span> <span class="display">{whoPlays(latest)}</span>
        </span>{' '}
        <span class="home-resume-button">Resume</span>
      </a>
      {shown.map((open) => (
        <ListRow
          key={open.bookmark.id}
          title={standing(open)}
          note={whoPlays(open)}
          href={href('match', open.bookmark.id)}
        />
      ))}
      {shown.length < others.length && (
        <Button kind="quiet" onClick={() => setAll(true)}>
          Show {countOf(others.length, 'more open match', 'more open matches')}
        </Button>
      )}
    </section>
  );
}

function standing({ bookmark }: OpenMatch): string {
  return dotted(isolated(bookmark.title), bookmark.caption);
}

function whoPlays({ bookmark, record }: OpenMatch): string {
  if (!record) return 'Damaged';
  const names = peopleIn(record.sitters).map(({ name }) => isolated(name));
  if (bookmark.turn !== null) return `${names[bookmark.turn]}’s turn`;
  const playing = names.filter((_, seat) => bookmark.present?.includes(seat) ?? true);
  return playing.length > 3 ? countOf(playing.length, 'player') : listOf(playing);
}
