import { plural, t } from '@lingui/core/macro';
import { ArrowLeftToLine, ArrowRightToLine } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { Segmented } from '../../../../ui/fields';
import { listOf } from '../../../../ui/words';
import type { End, Move } from '../../dealer/moves';
import type { Placement } from '../../dealer/stages';
import { isLastRound } from '../../rules/state';
import { NameButtons } from '../NameButtons';
import { roundEndTitle, screamButtonLabel, turnTitle } from '../wording';
import { Challenging } from './Challenging';
import { Choosing } from './Choosing';
import type { Match, Mover } from './mover';
import { Prompt } from './Prompt';

interface ControlsProps {
  readonly match: Match;
  readonly mover: Mover;
}

/** What the table is waiting for, and the buttons of whoever can answer on this phone. */
export function Controls({ match, mover }: { readonly match: Match; readonly mover: Mover | null }): JSX.Element {
  const { stage } = match.view;
  if (stage.kind === 'challenge') return <Challenging match={match} stage={stage} />;
  if (!mover) return <Waiting match={match} />;
  switch (stage.kind) {
    case 'arrange':
      return <Arranging match={match} mover={mover} />;
    case 'turn':
      return <TurnStart match={match} mover={mover} />;
    case 'choose':
      return <Choosing match={match} mover={mover} stage={stage} />;
    case 'place':
      return <Adding match={match} mover={mover} stage={stage} />;
    case 'showdown':
      return (
        <Prompt title={roundEndTitle(match.state)} text={t`Each player scores the sum of their cards.`}>
          <Button
            kind="primary"
            onClick={() => match.move(...match.offers.map(({ seat }) => ({ seat, move: { type: 'ready' as const } })))}
          >
            {isLastRound(match.state) ? t`See the result` : t`Next round`}
          </Button>
        </Prompt>
      );
    default:
      return (
        <Prompt title={t`Have a good look`} text={t`Only you can see the raised cards.`}>
          <Button kind="primary" onClick={() => mover.play({ type: 'ready' })}>{t`Got it`}</Button>
        </Prompt>
      );
  }
}

function Waiting({ match: { view, state, waitingFor, name } }: Pick<ControlsProps, 'match'>): JSX.Element {
  const { stage } = view;
  const waiting = t`Waiting for ${{ players: listOf(waitingFor.map(name)) }}.`;
  if (stage.kind === 'arrange') return <Prompt title={t`Everyone looks at their cards`} text={waiting} />;
  if (stage.kind === 'showdown') return <Prompt title={t`End of the round`} text={waiting} />;
  const title = turnTitle(state, name);
  if (stage.kind === 'choose' && stage.purpose === 'shed') {
    return <Prompt title={title} text={t`${{ player: name(stage.seat) }} may put a card under the discards.`} />;
  }
  return (
    <Prompt title={title} text={stage.kind === 'place' ? t`${{ player: name(stage.seat) }} is placing a card.` : ''} />
  );
}

/** The trades that put a row in order, lowest first. */
function tradesToSort(row: readonly { readonly id: number; readonly value: number | null }[]): Move[] {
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

function Arranging({ match, mover }: ControlsProps): JSX.Element {
  const { campsites, setup } = match.view;
  const trades = tradesToSort(campsites.find(({ seat }) => seat === mover.seat)?.cards ?? []);
  const advice =
    setup.memory === 'own'
      ? t`Remember your cards: five go face down. Low is good. Tap two to swap their places.`
      : t`Five of your cards go face down. Low is good. Tap two to swap their places.`;
  return (
    <Prompt title={t`${{ player: match.name(mover.seat) }}’s first look`} text={advice}>
      <Button disabled={trades.length === 0} onClick={() => mover.play(...trades)}>{t`Sort`}</Button>
      <Button kind="primary" onClick={() => mover.play({ type: 'ready' })}>{t`Ready`}</Button>
    </Prompt>
  );
}

function TurnStart({ match: { view, state, name }, mover }: ControlsProps): JSX.Element {
  const [top] = view.discards.top;
  const mayScream = mover.can('scream');
  const advice = mayScream
    ? t`Scream if you think your sum is the lowest. You score 0 if it is, and 10 extra if not.`
    : mover.can('take')
      ? t`Draw a card, or take the top discard to exchange for cards of yours.`
      : t`The discard cannot be taken now, so draw a card.`;
  return (
    <Prompt title={turnTitle(state, name)} text={advice}>
      {mayScream && <Button onClick={() => mover.play({ type: 'scream' })}>{screamButtonLabel()}</Button>}
      <Button disabled={!mover.can('take')} onClick={() => mover.play({ type: 'take' })}>
        {top?.side === 'up' && top.value !== null ? t`Take the ${{ value: top.value }}` : t`Take the discard`}
      </Button>
      <Button kind="primary" onClick={() => mover.play({ type: 'draw' })}>
        {t({ message: 'Draw', context: 'take a card' })}
      </Button>
    </Prompt>
  );
}

function addingWording(
  about: 'penalty' | 'caught',
  player: string,
  value: number | null,
): { title: string; text: string } {
  if (about === 'caught') {
    return {
      title: t`${player} was caught`,
      text: t`You keep the challenged cards, face up, and the new card too. At which end does it go?`,
    };
  }
  return {
    title:
      value === null
        ? t`${player} draws a card`
        : plural(value, { 8: `${player} draws an #`, 11: `${player} draws an #`, other: `${player} draws a #` }),
    text: t`This penalty card joins your campsite. At which end?`,
  };
}

function Adding({ match, mover, stage }: ControlsProps & { readonly stage: Placement }): JSX.Element {
  const [end, setEnd] = useState<End>('right');
  const value = match.view.held.find(({ card }) => card.id === stage.card)?.card.value ?? null;
  if (stage.about === 'penalty' || stage.about === 'caught') {
    const add = (side: End) => (): void => mover.play({ type: 'place', to: mover.seat, end: side });
    return (
      <Prompt {...addingWording(stage.about, match.name(mover.seat), value)}>
        <Button Icon={ArrowLeftToLine} onClick={add('left')}>{t`Left end`}</Button>
        <Button Icon={ArrowRightToLine} onClick={add('right')}>{t`Right end`}</Button>
      </Prompt>
    );
  }
  const question = t`${{ player: match.name(mover.seat) }}, who gets the card?`;
  const recipients = (
    <NameButtons
      label={question}
      hideLabel
      seating={match}
      seats={mover.moves.flatMap((move) => (move.type === 'place' && move.end === end ? move.to : []))}
      onPick={(to) => mover.play({ type: 'place', to, end })}
    />
  );
  return (
    <Prompt title={question} text={t`Choose an end of the row, then tap a name.`} players={recipients}>
      <Segmented<End>
        label={t`At which end of the row?`}
        hideLabel
        choices={[
          { value: 'left', label: t`Left end` },
          { value: 'right', label: t`Right end` },
        ]}
        value={end}
        onChange={setEnd}
      />
    </Prompt>
  );
}
