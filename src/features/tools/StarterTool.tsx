import { t } from '@lingui/core/macro';
import { arc } from 'd3';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { secureRandom } from '../../engine/random';
import { seatingOf } from '../../game-kit/match-props';
import { prefersReducedMotion } from '../../platform/settings';
import { Button } from '../../ui/Button';
import { MuteButton } from '../../ui/MuteButton';
import { peopleIn } from '../../ui/people';
import { fillOf, type Person } from '../../ui/person';
import { Screen } from '../../ui/Screen';
import { Spotlight } from '../../ui/Spotlight';
import { useServices, useStore } from '../../ui/services';
import { LineupRow, useLineup } from './LineupRow';

const LAPS = 4;

interface Spin {
  /** The lineup that it was spun for, as JSON. A change of players clears the result. */
  readonly lineup: string;
  readonly seat: number;
  readonly turns: number;
  readonly settled: boolean;
}

export function StarterTool(): JSX.Element {
  const { announce, cue, say } = useServices();
  const { players } = useStore();
  const lineup = useLineup();
  const { people, person, name } = seatingOf(peopleIn(lineup, players.find));
  const here = JSON.stringify(lineup);
  const [last, setLast] = useState<Spin | null>(null);
  const spin = last?.lineup === here ? last : null;

  function settle(landed: Spin): void {
    setLast({ ...landed, settled: true });
    cue('chips');
    const call = t`${{ player: name(landed.seat) }} starts`;
    announce(call);
    say(call);
  }

  /** The starter is drawn first and the needle follows, so skipping the spin changes nothing. */
  function press(): void {
    if (spin && !spin.settled) {
      settle(spin);
      return;
    }
    const seat = secureRandom(people.length);
    const turns = Math.ceil(last?.turns ?? 0) + LAPS + seat / people.length;
    const next = { lineup: here, seat, turns, settled: false };
    if (prefersReducedMotion()) settle(next);
    else {
      cue('die');
      setLast(next);
    }
  }

  return (
    <Screen
      title={t`Who starts?`}
      back="#/tools"
      tools={<MuteButton />}
      actions={
        <>
          <LineupRow />
          <Button kind="primary" onClick={press}>
            {spin?.settled === false ? t`Skip` : t`Spin`}
          </Button>
        </>
      }
    >
      <Spotlight label={t`First to play`} name={spin?.settled ? person(spin.seat).name : '?'} />
      <button type="button" class="tool-stage" aria-label={t`Flick the needle`} onClick={press}>
        <svg class="wheel" viewBox="-50 -50 100 100" aria-hidden="true">
          {people.map((each, seat) => (
            <Wedge
              key={seat}
              person={each}
              seat={seat}
              seats={people.length}
              dimmed={!!spin?.settled && spin.seat !== seat}
            />
          ))}
          <path
            class={spin?.settled === false ? 'wheel-needle wheel-spinning' : 'wheel-needle'}
            d="M0-29 6 0A6 6 0 0 1-6 0Z"
            style={{ rotate: `${spin?.turns ?? 0.5 / people.length}turn` }}
            onTransitionEnd={() => spin && settle(spin)}
          />
        </svg>
      </button>
    </Screen>
  );
}

interface WedgeProps {
  readonly person: Person;
  readonly seat: number;
  readonly seats: number;
  readonly dimmed: boolean;
}

function Wedge({ person, seat, seats, dimmed }: WedgeProps): JSX.Element {
  const angle = (at: number): number => (2 * Math.PI * at) / seats;
  const shape = arc().cornerRadius(3);
  const wedge = {
    innerRadius: 25,
    outerRadius: 49,
    startAngle: angle(seat - 0.5),
    endAngle: angle(seat + 0.5),
    padAngle: 0.025,
  };
  const [x, y] = shape.centroid(wedge);
  return (
    <g class={dimmed ? 'wheel-out' : ''}>
      <path d={shape(wedge) ?? ''} fill={fillOf(person)} />
      <text x={x} y={y} font-size={Math.min(11, 132 / seats)}>
        {person.initials}
      </text>
    </g>
  );
}
