import { plural } from '@lingui/core/macro';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ballot } from '../../engine/ballot';
import { PersonName } from '../../ui/Avatar';
import { fillOf } from '../../ui/person';
import type { Seating } from '../match-props';
import './voters.css';

/** A place for each voter's chip. The chip lands face down when they have voted. */
export function Voters({ match, ballot }: { readonly match: Seating; readonly ballot: Ballot }): JSX.Element {
  const [cast, voters] = [ballot.cast.length, ballot.voters.length];
  return (
    <div
      class="show-voters"
      role="img"
      aria-label={plural(cast, { one: `# of ${voters} has voted`, other: `# of ${voters} have voted` })}
      style={{ '--voters': voters }}
    >
      {ballot.voters.map((seat) => (
        <span key={seat}>
          <i>
            {ballot.cast.includes(seat) && (
              <Check strokeWidth={2.5} style={{ background: fillOf(match.person(seat)) }} />
            )}
          </i>
          <PersonName person={match.person(seat)} />
        </span>
      ))}
    </div>
  );
}
