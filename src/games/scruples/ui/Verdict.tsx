import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Onlooker } from '../../../game-kit/match-props';
import { Avatar } from '../../../ui/Avatar';
import { Chip } from '../../../ui/Chip';
import { useServices } from '../../../ui/services';
import { listOf } from '../../../ui/words';
import type { Count, Scruples } from '../rules/state';
import { handsAfter, verdictOf } from '../rules/verdict';
import './trial.css';

const SIDES = [
  { side: 'halos', face: 'halo', label: 'Halos: truthful' },
  { side: 'pitchforks', face: 'pitchfork', label: 'Pitchforks: lying' },
] as const;

interface Props<Counted> {
  readonly match: Onlooker<Scruples>;
  readonly count: Counted;
}

/** The two heaps of chips; with no count yet, they are unknown. */
export function Heaps({ match, count }: Props<Count | null>): JSX.Element {
  return (
    <div class="heaps">
      {SIDES.map(({ side, face, label }) => {
        const voters = count?.sides?.[side] ?? [];
        const wins = count !== null && count[side] * 2 > count.halos + count.pitchforks;
        return (
          <div key={side} class="heap" data-side={side} data-wins={wins}>
            <Chip key={count?.[side]} face={face} flip={count !== null && match.lastStep !== null} />
            <b class="display">{count?.[side] ?? '?'}</b> <span class="small quiet">{label}</span>
            {voters.length > 0 && (
              <span class="heap-voters" role="img" aria-label={listOf(voters.map(match.name))}>
                {voters.map((seat) => (
                  <Avatar key={seat} person={match.person(seat)} size={26} />
                ))}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Who won, and what to do with the cards. */
export function Verdict({ match, count }: Props<Count>): JSX.Element {
  const { name, state } = match;
  const { announce } = useServices();
  const verdict = verdictOf(count);
  const after = handsAfter({ ...count, hands: state.hands });
  const heading = verdict ? `${name(verdict.winner)} wins the vote` : 'A tie';
  const order = verdict
    ? `${name(verdict.winner)} hands one dilemma card to ${name(verdict.loser)}.`
    : 'No card changes hands.';
  useEffect(() => announce(`${heading}. ${order}`), [heading]);
  return (
    <div class="verdict">
      <h2>{heading}</h2>
      <p>{order}</p>
      {verdict && (
        <p class="small quiet">
          {[verdict.winner, verdict.loser]
            .map((seat) => `${name(seat)} ${state.hands[seat]} → ${after[seat]}`)
            .join(' · ')}
        </p>
      )}
    </div>
  );
}
