import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Seat } from '../../../../engine/table';
import { Button } from '../../../../ui/Button';
import { listOf } from '../../../../ui/words';
import type { Move } from '../../dealer/moves';
import type { OpenChallenge } from '../../dealer/stages';
import { NameButtons } from '../NameButtons';
import type { Match } from './mover';
import { claimText } from './narration';
import { Prompt } from './Prompt';

function mayChallengeText(names: readonly string[]): string {
  const players = listOf(names);
  return plural({ count: names.length }, { one: `${players} may challenge.`, other: `${players} may challenge.` });
}

function stakesText(challengerAtRisk: boolean, aloneOnPhone: boolean): string {
  if (challengerAtRisk) {
    return aloneOnPhone
      ? t`Catch a bluff and you get rid of a card. Be wrong and you draw one.`
      : t`Who challenges? Catch a bluff and you get rid of a card. Be wrong and you draw one.`;
  }
  return aloneOnPhone
    ? t`A caught bluffer draws a card. Being wrong costs nothing.`
    : t`Who challenges? A caught bluffer draws a card. Being wrong costs nothing.`;
}

/** One tap answers for everyone on this phone: those who come before the challenger pass. */
export function Challenging({ match, stage }: { readonly match: Match; readonly stage: OpenChallenge }): JSX.Element {
  const { claim, undecided, challenger } = stage;
  const { view, state, name } = match;
  const cards = view.campsites.flatMap((campsite) => campsite.cards).filter(({ id }) => claim.cards.includes(id));
  const values = cards.map(({ side, value }) => (side === 'up' ? value : null));
  const title = claimText(claim, values, name);

  const here = undecided.filter((seat) => match.offers.some((offer) => offer.seat === seat));
  // A bot that comes earlier answers first, or the buttons could vanish under a finger.
  const [first] = undecided;
  const [own] = here;
  if (own === undefined && first !== undefined && match.localSeats.includes(first) && match.viewer === first)
    return <Prompt title={title} text={t`You have no good reason to doubt it, so it stands.`} />;
  if (own === undefined || (first !== undefined && match.person(first).bot))
    return <Prompt title={title} text={mayChallengeText(undecided.map(name))} />;
  const passes = (seats: readonly Seat[]): { seat: Seat; move: Move }[] =>
    seats.map((seat) => ({ seat, move: { type: 'pass' } }));
  const challenge = (seat: Seat): boolean =>
    match.move(...passes(here.slice(0, here.indexOf(seat))), { seat, move: { type: 'challenge' } });
  const alone = match.localSeats.length === 1;
  const challengerAtRisk = claim.about === 'exchange' || state.options.actionStakes === 'full';
  const text =
    challenger === null
      ? stakesText(challengerAtRisk, alone)
      : t`${{ player: name(challenger) }} will challenge, unless you do first.`;
  const challengers = (
    <NameButtons
      label={t`Who challenges?`}
      hideLabel
      seating={match}
      seats={here}
      buttonLabel={(seat) => t`${{ player: name(seat) }} challenges`}
      onPick={challenge}
    />
  );
  return (
    <Prompt title={title} text={text} players={!alone && challengers}>
      {alone && <Button onClick={() => challenge(own)}>{t({ message: 'Challenge', context: 'verb' })}</Button>}
      <Button kind="primary" onClick={() => match.move(...passes(here))}>
        {alone || challenger !== null ? t`Let it stand` : t`Nobody challenges`}
      </Button>
    </Prompt>
  );
}
