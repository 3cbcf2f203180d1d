import { plural, t } from '@lingui/core/macro';
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Onlooker } from '../../../../game-kit/match-props';
import type { Scrummy } from '../../rules/referee';
import { cardsIn, type TableMeld } from '../../rules/state';
import type { MeldActions } from './actions';
import { MeldCards, meldLabel } from './MeldCards';
import { LINE_HEIGHT, meldsInView, type Room, widthOf } from './melds-in-view';
import { Tappable } from './Tappable';

interface MeldRowProps extends MeldActions {
  readonly match: Onlooker<Scrummy>;
  /** One player's, those that most need to be seen first. */
  readonly melds: readonly TableMeld[];
  /** Null while a tap anywhere on this player does something else. */
  readonly onShowAll: (() => void) | null;
}

function useRoom(): [RefObject<HTMLDivElement | null>, Room] {
  const element = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, lines: 1 });
  useLayoutEffect(() => {
    const row = element.current;
    if (!row) return;
    const measure = (): void => {
      const em = Number.parseFloat(getComputedStyle(row).fontSize);
      // The sizes are rounded to whole pixels.
      const lines = Math.max(1, Math.floor((row.clientHeight + 1) / em / LINE_HEIGHT));
      setRoom({ width: (row.clientWidth - 1) / em, lines });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(row);
    return () => observer.disconnect();
  }, []);
  return [element, room];
}

/** As many of a player's melds as there is room for, and a button for the rest. */
export function MeldRow({ match, melds, meldAction, hideFits, onShowAll }: MeldRowProps): JSX.Element {
  const [element, room] = useRoom();
  const shown = meldsInView(melds.map(cardsIn), room);
  const rest = melds.slice(shown.length);
  const showAll = onShowAll && { run: onShowAll };
  return (
    <div ref={element} class="scrummy-melds" style={{ '--line': `${LINE_HEIGHT}em` }}>
      {melds.slice(0, shown.length).map((laid, at) => (
        <Tappable
          key={laid.id}
          class="scrummy-meld"
          style={{ width: `${widthOf(shown[at] ?? [])}em` }}
          place={`meld-${laid.id}`}
          label={meldLabel(match, laid, hideFits)}
          action={meldAction?.(laid) ?? showAll}
        >
          <MeldCards cards={shown[at] ?? []} />
        </Tappable>
      ))}
      {rest[0] && (
        <Tappable
          class="scrummy-meld scrummy-more"
          label={moreLabel(match.name(rest[0].owner), rest.length)}
          action={showAll && { ...showAll, lit: rest.some((laid) => meldAction?.(laid)?.lit) }}
        >
          {t`+${{ more: rest.length }}`}
        </Tappable>
      )}
    </div>
  );
}

function moreLabel(owner: string, melds: number): string {
  return plural(melds, { one: `# more meld of ${owner}’s`, other: `# more melds of ${owner}’s` });
}
