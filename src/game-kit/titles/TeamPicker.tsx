import { t } from '@lingui/core/macro';
import { Scale, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, range } from '../../engine/lists';
import { secureRandom } from '../../engine/random';
import { alternateTeams, evenTeams, membersOf, randomTeams, type Teams, teamCount } from '../../engine/teams';
import { NameTag } from '../../ui/Avatar';
import { Button } from '../../ui/Button';
import { Segmented } from '../../ui/fields';
import type { Person } from '../../ui/person';
import { useStore } from '../../ui/services';
import { formatNumber, isolated } from '../../ui/words';
import { teamName } from './team-name';
import './team-picker.css';

interface TeamPickerProps {
  /** By seat. */
  readonly people: readonly Person[];
  /** By seat, the player whose rating counts. Without them, teams are made only by hand. */
  readonly players?: readonly (string | null)[];
  /** As `fitTeams` gives them. */
  readonly teams: Teams;
  readonly onChange: (teams: Teams) => void;
}

const MOST_TEAMS = 6;

/** Makes teams by hand, at random, or evenly by rating. */
export function TeamPicker({ people, players, teams, onChange }: TeamPickerProps): JSX.Element {
  const store = useStore();
  const count = teamCount(teams);
  const most = Math.max(count, clamp(people.length - 1, 2, MOST_TEAMS));
  const [rated, setRated] = useState<{ teams: Teams; ratings: readonly number[] } | 'working' | null>(null);
  const ratings = rated !== 'working' && rated?.teams.join() === teams.join() ? rated.ratings : null;
  // A name that moves to another team is drawn anew, and must keep the focus.
  const moved = useRef<number | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  const latest = useRef({ players, count, onChange });
  latest.current = { players, count, onChange };
  useLayoutEffect(() => {
    frame.current?.querySelector<HTMLElement>(`[data-seat="${moved.current}"]`)?.focus();
    moved.current = null;
  }, [teams.join()]);

  async function evenOut(): Promise<void> {
    setRated('working');
    const ratingOf = await (await import('../../storage/ratings')).readRatings(store);
    const now = latest.current;
    const bySeat = (now.players ?? []).map(ratingOf);
    const even = evenTeams(bySeat, now.count, secureRandom);
    setRated({ teams: even, ratings: bySeat });
    now.onChange(even);
  }

  return (
    <div ref={frame} class="team-picker stack">
      {most > 2 && (
        <Segmented
          label={t`How many teams?`}
          choices={range(most - 1).map((more) => ({ value: more + 2, label: formatNumber(more + 2) }))}
          value={count}
          onChange={(wanted) => onChange(alternateTeams(people.length, wanted))}
        />
      )}
      <div class="team-columns">
        {range(count).map((team) => {
          const members = membersOf(teams, team);
          const next = (team + 1) % count;
          const total = members.reduce((soFar, seat) => soFar + (ratings?.[seat] ?? 0), 0);
          return (
            <fieldset key={team} aria-label={teamName(team)}>
              <p class="small quiet one-line">
                {ratings
                  ? t`Team ${{ number: team + 1 }}, rated ${{ rating: formatNumber(Math.round(total / members.length)) }}`
                  : teamName(team)}
              </p>
              {people.map(
                (person, seat) =>
                  teams[seat] === team && (
                    <button
                      key={seat}
                      type="button"
                      data-seat={seat}
                      aria-label={t`Move ${{ player: isolated(person.name) }} to team ${{ number: next + 1 }}`}
                      disabled={members.length === 1}
                      onClick={() => {
                        moved.current = seat;
                        onChange(teams.with(seat, next));
                      }}
                    >
                      <NameTag person={person} size={24} />
                    </button>
                  ),
              )}
            </fieldset>
          );
        })}
      </div>
      <p class="small quiet">{t`Tap a name to move it to the next team.`}</p>
      {players && (
        <div class="row">
          <Button Icon={Shuffle} onClick={() => onChange(randomTeams(people.length, count, secureRandom))}>
            {t`At random`}
          </Button>
          <Button Icon={Scale} disabled={rated === 'working'} onClick={evenOut}>
            {t`Even by rating`}
          </Button>
        </div>
      )}
    </div>
  );
}
