import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { ListRow } from '../../../../ui/ListRow';
import { actionOf } from '../../dealer/setup';
import type { CardChoice, Purpose } from '../../dealer/stages';
import { judgeExchange } from '../../rules/exchange';
import { actionText } from './action-wording';
import type { Match, Mover } from './mover';
import { Prompt } from './Prompt';

interface ChoosingProps {
  readonly match: Match;
  readonly mover: Mover;
  readonly stage: CardChoice;
}

interface ChoiceWording {
  readonly title: string;
  readonly advice: string;
  /** The button's label. */
  readonly confirm: string;
  /** The button's label while no card is picked, where picking none is allowed. */
  readonly decline?: string;
}

function choiceWording(purpose: Exclude<Purpose, 'exchange'>, player: string): ChoiceWording {
  switch (purpose) {
    case 'shed':
      return {
        title: t`${player} may get rid of a card`,
        advice: t`Pick one of yours to put under the discards. Your highest is best.`,
        confirm: t`Get rid of it`,
        decline: t`Keep them all`,
      };
    case 'peek':
      return {
        title: t`${player} views one card`,
        advice: t`Pick any face-down card, even on a pile.`,
        confirm: t`View it`,
      };
    case 'look':
      return {
        title: t`${player} views two cards`,
        advice: t`Pick up to two face-down cards, even on a pile.`,
        confirm: t`View the cards`,
      };
    case 'name':
      return {
        title: t`${player} names a card`,
        advice: t`Pick a face-down card, and say which action it has. You may bluff, but others may challenge.`,
        confirm: t`Name its value`,
      };
    case 'high':
      return {
        title: t`${player} claims a high card`,
        advice: t`Pick one of yours that is 8 or more, to discard. You may bluff, but others may challenge.`,
        confirm: t`Claim it`,
      };
    case 'odd':
      return {
        title: t`${player} claims an odd card`,
        advice: t`Pick one of yours that is odd, to give away. You may bluff, but others may challenge.`,
        confirm: t`Claim it`,
      };
    case 'pair':
      return {
        title: t`${player} claims two low cards`,
        advice: t`Pick two that add up to 10 or less, to discard. You may bluff, but others may challenge.`,
        confirm: t`Claim them`,
      };
    case 'swap':
      return {
        title: t`${player} swaps two cards`,
        advice: t`Pick two from different campsites. Nobody looks at them.`,
        confirm: t`Swap them`,
      };
    case 'scout':
      return {
        title: t`${player} views the top of the deck`,
        advice: t`Pick any campsite card to swap with the top of the deck.`,
        confirm: t`Swap them`,
        decline: t`Leave it`,
      };
  }
}

export function Choosing(props: ChoosingProps): JSX.Element {
  const { match, mover, stage } = props;
  const [naming, setNaming] = useState(false);
  if (stage.purpose === 'exchange') return <NewCardPrompt {...props} />;
  const { title, advice, confirm, decline = confirm } = choiceWording(stage.purpose, match.name(mover.seat));
  const names = mover.moves.filter((move) => move.type === 'name');
  const picked = stage.picked.length > 0;
  return (
    <>
      <Prompt title={title} text={advice}>
        <Button
          kind={picked ? 'primary' : 'key'}
          disabled={!mover.can('confirm') && names.length === 0}
          onClick={() => (names.length > 0 ? setNaming(true) : mover.play({ type: 'confirm' }))}
        >
          {picked ? confirm : decline}
        </Button>
      </Prompt>
      {naming && names.length > 0 && (
        <Dialog title={t`Which value do you claim?`} onClose={() => setNaming(false)}>
          {names.map((move) => {
            const action = actionOf(match.view.setup, move.value);
            const name = (): void => {
              setNaming(false);
              mover.play(move);
            };
            const note = action ? actionText(action) : undefined;
            return <ListRow key={move.value} title={String(move.value)} note={note} onClick={name} />;
          })}
        </Dialog>
      )}
    </>
  );
}

function holdingTitle(player: string, value: number | null): string {
  if (value === null) return t`${player} holds an unseen card`;
  return plural(value, { 8: `${player} holds an #`, 11: `${player} holds an #`, other: `${player} holds a #` });
}

/** A new card in hand: exchange it, use it or discard it. */
function NewCardPrompt({ match: { view, name }, mover, stage: { picked } }: ChoosingProps): JSX.Element {
  const value = view.held[0]?.card.value ?? null;
  const title = holdingTitle(name(mover.seat), value);
  if (picked.length === 0 && mover.can('discard')) {
    const action = mover.can('act') && actionOf(view.setup, value ?? 0);
    const text = action
      ? t`Tap cards to exchange. Action: ${{ action: actionText(action) }}`
      : t`Tap a card of yours to exchange for it, or several of one value. Or discard it.`;
    return (
      <Prompt title={title} text={text}>
        <Button onClick={() => mover.play({ type: 'discard' })}>{t`Discard it`}</Button>
        {action && <Button kind="primary" onClick={() => mover.play({ type: 'act' })}>{t`Use its action`}</Button>}
      </Prompt>
    );
  }
  const outgoing = view.campsites
    .flatMap(({ cards }) => cards)
    .filter(({ id }) => picked.includes(id))
    .map(({ side, value: shown }) => ({ faceUp: side === 'up', value: side === 'up' ? shown : null }));
  const text =
    judgeExchange(outgoing) === 'challengeable'
      ? t`You claim that these all match. You may bluff, but others may challenge.`
      : t`Tap one card of yours, or several of one value. The new card goes where the first was.`;
  return (
    <Prompt title={title} text={text}>
      <Button kind="primary" disabled={!mover.can('confirm')} onClick={() => mover.play({ type: 'confirm' })}>
        {plural({ cards: picked.length }, { 0: 'Exchange', one: 'Exchange # card', other: 'Exchange # cards' })}
      </Button>
    </Prompt>
  );
}
