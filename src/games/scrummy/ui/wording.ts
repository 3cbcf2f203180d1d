import { plural, t } from '@lingui/core/macro';
import { sum } from '../../../engine/lists';
import { hintsSummary } from '../../../game-kit/coach/HintsRule';
import type { Names } from '../../../game-kit/match-props';
import { dotted, isolated, listOf } from '../../../ui/words';
import { apply } from '../rules/apply';
import { HAND_SIZE } from '../rules/cards';
import { cardsPlayed, type LayOffPlay, type MeldPlay, type ScrummyEvent, type Stalemate } from '../rules/events';
import { HIGHEST_TARGET, type Options } from '../rules/options';
import { findTableMeld, highestScore, type State, scores, targetReached, type Verdict } from '../rules/state';
import { claimName } from './pattern-words';

export function pointsText(points: number): string {
  return plural(points, { one: `# point`, other: `# points` });
}

/** A player and their score, for screen readers. */
export function seatLabel(player: string, score: number, note?: string): string {
  return [player, pointsText(score), note].filter(Boolean).join(', ');
}

export function rolledText(player: string, roll: number): string {
  return plural(roll, {
    8: `${player} rolled an #`,
    11: `${player} rolled an #`,
    18: `${player} rolled an #`,
    other: `${player} rolled a #`,
  });
}

/** Why these points cannot be added to this score, if they cannot. */
export function pointsObjection(score: number, points: number): string | null {
  if (Math.abs(points) > HIGHEST_TARGET) return t`At most ${{ points: HIGHEST_TARGET }} at a time.`;
  if (points === 0) return t`That would change nothing.`;
  return score + points < 0 ? t`A score cannot go below 0.` : null;
}

export function matchSubtitle({ forfeit: typed, payer, target }: Options): string {
  if (!typed.trim()) return dotted(t`Ends at ${target}`, t`lowest wins`);
  const forfeit = isolated(typed);
  return payer === 'big-loser' ? t`Big Loser owes: ${forfeit}` : t`Losers owe: ${forfeit}`;
}

export function summarise({ deck, target, strictness, die, hints }: Options, digital: boolean): string {
  return dotted(
    t`Ends at ${target}`,
    { '120-cards': t`120 cards`, '90-cards': t`90 cards` }[deck],
    { strict: t`strict judging`, standard: t`standard judging`, loose: t`loose judging` }[strictness],
    die === 'real' && !digital && t`real die`,
    hintsSummary(hints, digital),
  );
}

export function stalemateText(why: Stalemate): string {
  switch (why) {
    case 'no-stock':
      return t`The deck ran out`;
    case 'two-rebuilds':
      return t`Two reshuffles with no card laid`;
    case 'ten-laps':
      return t`Ten turns each with no card drawn from the stock or laid`;
  }
}

/** Who has reached the target, while the match is not yet over. */
export function lastTurnText(state: State, name: Names): string | null {
  const { table, options, ending } = state;
  const { target } = options;
  const points = scores(state);
  const over = table.order.filter((seat) => (points[seat] ?? 0) >= target);
  if (over.length === 0 || ending || table.stopped) return null;
  const players = listOf(over.map(name));
  return plural(
    { count: over.length },
    {
      one: `${players} has reached ${target}. This is the last turn.`,
      other: `${players} have reached ${target}. This is the last turn.`,
    },
  );
}

/** What happens to the cards after the judges' decision. */
export function verdictText({ play, accepted }: Verdict, name: Names): string {
  const cards = cardsPlayed(play);
  const [player, receiver] = [name(play.seat), name(play.to)];
  return accepted
    ? plural(
        { points: sum(cards) },
        { one: `Accepted: ${receiver} takes # point`, other: `Accepted: ${receiver} takes # points` },
      )
    : plural(
        { count: cards.length },
        {
          one: `Rejected: ${player} takes back the ${{ cards: cards.join(' ') }}`,
          other: `Rejected: ${player} takes back ${{ cards: cards.join(' ') }}`,
        },
      );
}

function meldText(play: MeldPlay, name: Names, proposed: boolean): string {
  const [player, receiver] = [name(play.seat), name(play.to)];
  const cards = play.meld.cards.join(' ');
  const pattern = claimName(play.meld);
  return proposed
    ? t`${player} asked to lay ${cards} (${pattern}) on ${receiver}`
    : t`${player} laid ${cards} (${pattern}) on ${receiver}`;
}

function layOffText(play: LayOffPlay, before: State, name: Names, proposed: boolean): string {
  const [player, receiver] = [name(play.seat), name(findTableMeld(before, play.id)?.owner ?? play.to)];
  const cards = play.cards.join(' ');
  return proposed
    ? t`${player} asked to lay off ${cards} on ${receiver}`
    : t`${player} laid off ${cards} on ${receiver}`;
}

function addedPointsText(player: string, added: number): string {
  const points = Math.abs(added);
  return added > 0
    ? plural(points, { one: `${player} got # point`, other: `${player} got # points` })
    : plural(points, { one: `${player} had # point taken off`, other: `${player} had # points taken off` });
}

function joinedText(player: string, points: number): string {
  return plural(points, {
    one: `${player} joined with # point, and gets ${{ cards: HAND_SIZE }} cards`,
    other: `${player} joined with # points, and gets ${{ cards: HAND_SIZE }} cards`,
  });
}

function cameBackText(player: string, points: number): string {
  return plural(points, {
    one: `${player} came back with # point, and gets ${{ cards: HAND_SIZE }} cards`,
    other: `${player} came back with # points, and gets ${{ cards: HAND_SIZE }} cards`,
  });
}

export function describe(event: ScrummyEvent, before: State, name: Names): string | null {
  switch (event.type) {
    case 'joined':
      return before.table.left.includes(event.seat)
        ? cameBackText(name(event.seat), scores(before)[event.seat] ?? 0)
        : joinedText(name(event.seat), highestScore(before));
    case 'way-changed':
      return event.lighter ? t`Switched to die and scores only` : null;
    case 'die-rolled':
      return t`The die came up ${{ roll: event.roll }}`;
    case 'rolled':
      return rolledText(name(event.seat), event.roll);
    case 'melded':
      return meldText(event, name, false);
    case 'laid-off':
      return layOffText(event, before, name, false);
    case 'proposed':
      return event.play.type === 'melded'
        ? meldText(event.play, name, true)
        : layOffText(event.play, before, name, true);
    case 'ruled':
    case 'votes-revealed': {
      const verdict = apply(before, event).verdicts[before.verdicts.length];
      return verdict ? verdictText(verdict, name) : null;
    }
    case 'points-added':
      return addedPointsText(name(event.seat), event.points);
    case 'turn-ended':
      if (before.table.lighter) return t`Match finished`;
      // With the app's die, the next player's roll is in the same step and already shows that the turn ended.
      return before.options.die === 'app' && !targetReached(before)
        ? null
        : t`${{ player: name(event.seat) }} ended the turn`;
    case 'stalled':
      return stalemateText(event.why);
    default:
      return null;
  }
}
