import type { ComponentChildren, JSX } from 'preact';
import { NameTag } from '../../ui/Avatar';
import type { Person } from '../../ui/person';
import './card-rows.css';

interface CardRowsProps {
  /** `large` is for one row that matters, and `small` for a whole table. */
  readonly size: 'large' | 'medium' | 'small';
  readonly children: ComponentChildren;
}

/** A panel of labelled rows of cards. Its cards are `--card-width` wide. */
export function CardRows({ size, children }: CardRowsProps): JSX.Element {
  return (
    <div class="panel card-rows" data-size={size}>
      {children}
    </div>
  );
}

interface CardRowProps {
  readonly person?: Person;
  /** Follows the person's name, or stands alone. */
  readonly label?: string | undefined;
  readonly children?: ComponentChildren;
}

export function CardRow({ person, label, children }: CardRowProps): JSX.Element {
  return (
    <div class="card-row">
      <p>
        {person && <NameTag person={person} size={20} />} {label && <span class="quiet">{label}</span>}
      </p>
      {children && <div>{children}</div>}
    </div>
  );
}
