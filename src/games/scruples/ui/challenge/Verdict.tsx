import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../../engine/table';
import type { Onlooker } from '../../../../game-kit/match-props';
import { Avatar } from '../../../../ui/Avatar';
import { Chip } from '../../../../ui/Chip';
import { Digits } from '../../../../ui/flat/Digits';
import { useServices } from '../../../../ui/services';
import { dotted, listOf } from '../../../../ui/words';
import type { CountedVote, Scruples } from '../../rules/state';
import { handsAfter, type Parties, type VoteTotals, verdictOf } from '../../rules/verdict';
import { verdictWords } from '../wording';
import './challenge.css';

interface Props<Counted> {
  readonly match: Onlooker<Scruples>;
  readonly count: Counted;
}

/** How many halos and pitchforks were shown. Before the count, both are a question mark. */
export function ChipTotals({ match, count }: Props<CountedVote | null>): JSX.Element {
  const sides = [
    { side: 'halos', face: 'halo', label: t`Halos: told the truth` },
    { side: 'pitchforks', face: 'pitchfork', label: t`Pitchforks: lied` },
  ] as const;
  return (
    <div class="chip-totals">
      {sides.map(({ side, face, label }) => {
        const voters = count?.sides?.[side] ?? [];
        const wins = count !== null && count[side] * 2 > count.halos + count.pitchforks;
        return (
          <div key={side} class="chip-total" data-side={side} data-wins={wins}>
            <Chip key={count?.[side]} face={face} flip={count !== null && match.lastStep !== null} />
            <b class="display">{count ? <Digits value={count[side]} /> : '?'}</b>{' '}
            <span class="small quiet">{label}</span>
            {voters.length > 0 && (
              <span class="chip-total-voters" role="img" aria-label={listOf(voters.map(match.name))}>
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
export function Verdict({ match, count }: Props<Parties & VoteTotals>): JSX.Element {
  const { heading, instruction, whole } = verdictWords(count, match.name);
  const change = handChangeText(match, count);
  useAnnouncement(whole);
  return (
    <div class="verdict">
      <h2 style={{ '--letters': heading.length }}>{heading}</h2>
      <p>{instruction}</p>
      {change && <p class="small quiet">{change}</p>}
    </div>
  );
}

/** Tells screen readers. */
export function useAnnouncement(text: string): void {
  const { announce } = useServices();
  useEffect(() => announce(text), [text]);
}

/** Null for a tie, and where the hands are unknown. */
function handChangeText({ name, state }: Onlooker<Scruples>, count: Parties & VoteTotals): string | null {
  const verdict = verdictOf(count);
  const after = handsAfter({ ...count, hands: state.hands });
  const change = (seat: Seat): string =>
    t`${{ player: name(seat) }} ${{ cardsBefore: state.hands[seat] ?? 0 }} → ${{ cardsAfter: after[seat] ?? 0 }}`;
  return verdict && state.handsKnown ? dotted(change(verdict.winner), change(verdict.loser)) : null;
}
