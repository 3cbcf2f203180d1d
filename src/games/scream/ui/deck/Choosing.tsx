import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { ListRow } from '../../../../ui/ListRow';
import { aNumber, countOf } from '../../../../ui/old-globals';
import { actionOf } from '../../dealer/setup';
import type { Choice, Purpose } from '../../dealer/steps';
import { judgeExchange } from '../../rules/exchange';
import type { Match } from './Felt';
import { type Player, Prompt } from './Prompt';
import { ACTION_WORDS } from './wording';

interface ChoosingProps {
  readonly match: Match;
  readonly player: Player;
  readonly step: Choice;
}

const BLUFF = 'You may bluff, but others may challenge.';

/** The heading, the advice, the button once cards are picked, and the button while none is. */
const WORDS: Record<Exclude<Purpose, 'exchange'>, readonly [string, string, string, string?]> = {
  shed: ['may shed a card', 'Pick one of yours to be rid of. Your highest is best.', 'Shed it', 'Keep them all'],
  peek: ['views one card', 'Pick any face-down card, even on a pile.', 'View it'],
  look: ['views two cards', 'Pick up to two face-down cards, even on a pile.', 'View'],
  name: ['names a card', `Pick a face-down card, and say which action it has. ${BLUFF}`, 'Name its value'],
  high: ['claims a high card', `Pick one of yours that is 8 or more, to discard. ${BLUFF}`, 'Claim it'],
  odd: ['claims an odd card', `Pick one of yours that is odd, to give away. ${BLUFF}`, 'Claim it'],
  pair: ['claims two low cards', `Pick two that add up to 10 or less, to discard. ${BLUFF}`, 'Claim them'],
  swap: ['swaps two cards', 'Pick two from different campsites. Nobody looks at them.', 'Swap them'],
  scout: ['scouts the deck', 'Pick any campsite card to swap with the top of the deck.', 'Swap them', 'Leave it'],
};

export function Choosing(props: ChoosingProps): JSX.Element {
  const { match, player, step } = props;
  const [naming, setNaming] = useState(false);
  if (step.purpose === 'exchange') return <Holding {...props} />;
  const [doing, advice, withCards, without = withCards] = WORDS[step.purpose];
  const names = player.moves.filter((move) => move.type === 'name');
  const picked = step.picked.length > 0;
  return (
    <>
      <Prompt title={`${match.name(player.seat)} ${doing}`} text={advice}>
        <Button
          kind={picked ? 'primary' : 'key'}
          disabled={!player.can('confirm') && names.length === 0}
          onClick={() => (names.length > 0 ? setNaming(true) : player.play({ type: 'confirm' }))}
        >
          {picked ? withCards : without}
        </Button>
      </Prompt>
      {naming && names.length > 0 && (
        <Dialog title="This card is…" onClose={() => setNaming(false)}>
          {names.map((move) => {
            const action = actionOf(match.view.setup, move.value);
            const name = (): void => {
              setNaming(false);
              player.play(move);
            };
            const note = action ? ACTION_WORDS[action].text : undefined;
            return <ListRow key={move.value} title={aNumber(move.value)} note={note} onClick={name} />;
          })}
        </Dialog>
      )}
    </>
  );
}

/** A new card in hand: exchange it, use it or discard it. */
function Holding({ match: { view, name }, player, step: { picked } }: ChoosingProps): JSX.Element {
  const value = view.held[0]?.card.value ?? null;
  const title = `${name(player.seat)} holds ${value === null ? 'an unseen card' : aNumber(value)}`;
  if (picked.length === 0 && player.can('discard')) {
    const action = player.can('act') && actionOf(view.setup, value ?? 0);
    const text = action
      ? `Tap cards to exchange. Action: ${ACTION_WORDS[action].text}`
      : 'Tap a card of yours to exchange for it, or several of one value. Or discard it.';
    return (
      <Prompt title={title} text={text}>
        <Button onClick={() => player.play({ type: 'discard' })}>Discard it</Button>
        {action && (
          <Button kind="primary" onClick={() => player.play({ type: 'act' })}>
            Use its action
          </Button>
        )}
      </Prompt>
    );
  }
  const slid = view.campsites
    .flatMap(({ cards }) => cards)
    .filter(({ id }) => picked.includes(id))
    .map(({ side, value: shown }) => ({ faceUp: side === 'up', value: side === 'up' ? shown : null }));
  const text =
    judgeExchange(slid) === 'challengeable'
      ? `You claim that these all match. ${BLUFF}`
      : 'Tap one card of yours, or several of one value. The new card goes where the first was.';
  return (
    <Prompt title={title} text={text}>
      <Button kind="primary" disabled={!player.can('confirm')} onClick={() => player.play({ type: 'confirm' })}>
        {picked.length === 0 ? 'Exchange' : `Exchange ${countOf(picked.length, 'card')}`}
      </Button>
    </Prompt>
  );
}
