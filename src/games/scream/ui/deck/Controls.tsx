import { ArrowLeftToLine, ArrowRightToLine, Megaphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { Segmented } from '../../../../ui/fields';
import { aNumber } from '../../../../ui/old-globals';
import { PersonPicker } from '../../../../ui/PersonPicker';
import { listOf } from '../../../../ui/words';
import type { End, Move } from '../../dealer/deeds';
import type { Placing } from '../../dealer/steps';
import { isLastRound } from '../../rules/state';
import { turnTitle } from '../wording';
import { Challenging } from './Challenging';
import { Choosing } from './Choosing';
import type { Match } from './Felt';
import { type Player, Prompt } from './Prompt';

interface ControlsProps {
  readonly match: Match;
  readonly player: Player;
}

/** What the table is waiting for, and the buttons of whoever can answer on this phone. */
export function Controls({ match, player }: { readonly match: Match; readonly player: Player | null }): JSX.Element {
  const { step } = match.view;
  if (step.kind === 'challenge') return <Challenging match={match} step={step} />;
  if (!player) return <Waiting match={match} />;
  switch (step.kind) {
    case 'arrange':
      return <Arranging match={match} player={player} />;
    case 'turn':
      return <Opening match={match} player={player} />;
    case 'choose':
      return <Choosing match={match} player={player} step={step} />;
    case 'place':
      return <Adding match={match} player={player} step={step} />;
    case 'showdown':
      return (
        <Prompt title={`End of round ${match.state.scored.length + 1}`} text="Each campsite scores its sum.">
          <Button
            kind="primary"
            onClick={() => match.move(...match.offers.map(({ seat }) => ({ seat, move: { type: 'ready' as const } })))}
          >
            {isLastRound(match.state) ? 'See the result' : 'Next round'}
          </Button>
        </Prompt>
      );
    default:
      return (
        <Prompt title="Have a good look" text="Only you can see the raised cards.">
          <Button kind="primary" onClick={() => player.play({ type: 'ready' })}>
            Got it
          </Button>
        </Prompt>
      );
  }
}

function Waiting({ match: { view, state, waitingFor, name } }: Pick<ControlsProps, 'match'>): JSX.Element {
  const { step } = view;
  const names = listOf(waitingFor.map(name));
  if (step.kind === 'arrange') return <Prompt title="The first look" text={`Waiting for ${names}.`} />;
  if (step.kind === 'showdown') return <Prompt title="End of the round" text={`Waiting for ${names}.`} />;
  const turn = turnTitle(state, name);
  if (step.kind === 'choose' && step.purpose === 'shed')
    return <Prompt title={turn} text={`${names} may shed a card.`} />;
  return <Prompt title={turn} text={step.kind === 'place' ? `${names} is placing a card.` : ''} />;
}

/** The trades that put a row in order, lowest first. */
function sorting(row: readonly { readonly id: number; readonly value: number | null }[]): Move[] {
  const order = row.map(({ id }) => id);
  return row
    .toSorted((one, other) => (one.value ?? 0) - (other.value ?? 0))
    .flatMap(({ id }, index) => {
      const there = order[index] ?? id;
      order[order.indexOf(id)] = there;
      order[index] = id;
      return there === id ? [] : { type: 'trade', card: Math.min(id, there), other: Math.max(id, there) };
    });
}

function Arranging({ match, player }: ControlsProps): JSX.Element {
  const { campsites, setup } = match.view;
  const trades = sorting(campsites.find(({ seat }) => seat === player.seat)?.cards ?? []);
  const look = setup.memory === 'own' ? 'Remember your cards: five go face down.' : 'Five of your cards go face down.';
  return (
    <Prompt
      title={`${match.name(player.seat)}’s first look`}
      text={`${look} Low is good. Tap two to swap their places.`}
    >
      <Button disabled={trades.length === 0} onClick={() => player.play(...trades)}>
        Sort
      </Button>
      <Button kind="primary" onClick={() => player.play({ type: 'ready' })}>
        Ready
      </Button>
    </Prompt>
  );
}

function Opening({ match: { view, state, name }, player }: ControlsProps): JSX.Element {
  const [top] = view.discards.top;
  const mayScream = player.can('scream');
  const advice = mayScream
    ? 'Scream if you think your sum is the lowest: 0 if it is, 10 extra if not.'
    : player.can('take')
      ? 'Draw a card, or take the top discard to exchange for cards of yours.'
      : 'The discard cannot be taken now, so draw a card.';
  return (
    <Prompt title={turnTitle(state, name)} text={advice}>
      {mayScream && (
        <Button Icon={Megaphone} onClick={() => player.play({ type: 'scream' })}>
          Scream!
        </Button>
      )}
      <Button disabled={!player.can('take')} onClick={() => player.play({ type: 'take' })}>
        {top?.side === 'up' ? `Take the ${top.value}` : 'Take the discard'}
      </Button>
      <Button kind="primary" onClick={() => player.play({ type: 'draw' })}>
        Draw
      </Button>
    </Prompt>
  );
}

function Adding({ match, player, step }: ControlsProps & { readonly step: Placing }): JSX.Element {
  const [end, setEnd] = useState<End>('right');
  const value = match.view.held.find(({ card }) => card.id === step.card)?.card.value;
  const who = match.name(player.seat);
  if (step.about === 'penalty' || step.about === 'caught') {
    const add = (side: End) => (): void => player.play({ type: 'place', to: player.seat, end: side });
    return (
      <Prompt
        title={step.about === 'caught' ? `${who} was caught` : `${who} draws ${value ? aNumber(value) : 'a card'}`}
        text={`${step.about === 'caught' ? 'The slid cards stay, face up. The new card' : 'This penalty card'} joins your campsite. At which end?`}
      >
        <Button Icon={ArrowLeftToLine} onClick={add('left')}>
          Left end
        </Button>
        <Button Icon={ArrowRightToLine} onClick={add('right')}>
          Right end
        </Button>
      </Prompt>
    );
  }
  return (
    <>
      <PersonPicker
        label={`${who} adds the card to the campsite of`}
        seating={match}
        seats={player.moves.flatMap((move) => (move.type === 'place' && move.end === end ? move.to : []))}
        onPick={(to) => player.play({ type: 'place', to, end })}
      />
      <Segmented<End>
        label="At which end"
        hideLabel
        choices={[
          { value: 'left', label: 'Left end' },
          { value: 'right', label: 'Right end' },
        ]}
        value={end}
        onChange={setEnd}
      />
    </>
  );
}
