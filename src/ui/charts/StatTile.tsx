import type { ComponentChildren } from 'preact';
import './stat-tile.css';

const LONG_VALUE = 14;

interface StatTileProps {
  /** "Best liar" */
  readonly label: string;
  /** "Cleo" */
  readonly value: string;
  /** "won 7 of 9 trials" */
  readonly detail?: string | undefined;
  /** Where the tile leads, if anywhere. */
  readonly href?: string | undefined;
}

export function StatTile({ label, value, detail, href }: StatTileProps): ComponentChildren {
  const content = (
    <>
      <span class="quiet small">{label}</span>{' '}
      <bdi class={value.length > LONG_VALUE ? 'display stat-long' : 'display'}>{value}</bdi>{' '}
      {detail && <span class="quiet small">{detail}</span>}
    </>
  );
  return (
    <li class="stat-tile">
      {href ? (
        <a class="panel" href={href}>
          {content}
        </a>
      ) : (
        <p class="panel">{content}</p>
      )}
    </li>
  );
}

/** Holds `StatTile`s, two or more abreast. */
export function StatTiles({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  return <ul class="stat-tiles">{children}</ul>;
}
