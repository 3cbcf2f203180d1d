import { ChevronRight, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import './list-row.css';

interface ListRowProps {
  readonly title: string;
  readonly note?: string | undefined;
  readonly Icon?: LucideIcon;
  readonly href?: string;
  readonly onClick?: () => void;
  /** Stands at the end, in place of the chevron. */
  readonly children?: ComponentChildren;
}

/** A wide row that leads somewhere. */
export function ListRow({ title, note, Icon, href, onClick, children }: ListRowProps): JSX.Element {
  const content = (
    <>
      {Icon && <Icon size={22} aria-hidden />}
      <span class="list-row-words">
        <span class="list-row-title">{title}</span> {note && <span class="small quiet">{note}</span>}
      </span>
      {children ?? <ChevronRight size={20} aria-hidden />}
    </>
  );
  return href ? (
    <a class="list-row" href={href} onClick={onClick}>
      {content}
    </a>
  ) : (
    <button class="list-row" type="button" onClick={onClick}>
      {content}
    </button>
  );
}
