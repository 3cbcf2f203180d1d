import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import { Button } from '../../../../ui/Button';
import { listOf } from '../../../../ui/words';
import type { Move } from '../../dealer/deeds';
import type { OpenChallenge } from '../../dealer/steps';
import type { Match } from './Felt';
import { Prompt } from './Prompt';
import { claimText } from './wording';

/** One tap answers for everyone on this phone: those before the challenger let it go. */
export function Challenging({ match, step }: { readonly match: Match; readonly step: OpenChallenge }): JSX.Element {
  const { claim, undecided, caller } = step;
  const { view, state, name } = match;
  const cards = view.campsites.flatMap((campsite) => campsite.cards).filter(({ id }) => claim.cards.includes(id));
  const values = cards.map(({ side, value }) => (side === 'up' ? value : null));
  const title = claimText(claim, values, name);

  const here = undecided.filter((seat) => match.offers.some((offer) => offer.seat === seat));
  // A bot with an earlier say answers first, or the buttons could vanish under a finger.
  const [first] = undecided;
  const [own] = here;
  if (own === undefined || (first !== undefined && match.person(first).bot))
    return <Prompt title={title} text={`${listOf(undecided.map(name))} may challenge.`} />;
  const passes = (seats: readonly Seat[]): { seat: Seat; move: Move }[] =>
    seats.map((seat) => ({ seat, move: { type: 'pass' } }));
  const challenge = (seat: Seat): boolean =>
    match.move(...passes(here.slice(0, here.indexOf(seat))), { seat, move: { type: 'challenge' } });
  const stakes =
    claim.about === 'exchange' || state.options.actionStakes === 'full'
      ? 'Catch a bluff and you shed a card. Be wrong and you draw one.'
      : 'A caught bluffer draws a card. Being wrong costs nothing.';
  const alone = match.localSeats.length === 1;
  const text =
    caller === null
      ? `${alone ? '' : 'Who challenges? '}${stakes}`
      : `${name(caller)} will challenge, unless you do first.`;
  return (
    <Prompt title={title} text={text}>
      {alone ? (
        <Button onClick={() => challenge(own)}>Challenge</Button>
      ) : (
        <div class="scream-challengers">
          {here.map((seat) => (
            <Button key={seat} label={`${name(seat)} challenges`} onClick={() => challenge(seat)}>
              {name(seat)}
            </Button>
          ))}
        </div>
      )}
      <Button kind="primary" onClick={() => match.move(...passes(here))}>
        {alone || caller !== null ? 'Let it stand' : 'Nobody challenges'}
      </Button>
    </Prompt>
  );
}
