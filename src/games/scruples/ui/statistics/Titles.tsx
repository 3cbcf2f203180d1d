import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { StatisticsProps } from '../../../../game-kit/game-screens';
import { StatTile, StatTiles } from '../../../../ui/charts/StatTile';
import { formatNumber, isolated } from '../../../../ui/words';
import { bestBy, type PlayerTotals, type Rate, winRate } from './player-totals';

export interface TotalsProps extends Pick<StatisticsProps, 'person'> {
  readonly players: readonly PlayerTotals[];
}

/** Words a rate. `hits` is already formatted, and `tries` chooses the plural. */
type RateWording = (hits: string, tries: number) => string;

const guessed: RateWording = (hits, tries) =>
  plural(tries, { one: `guessed ${hits} of # answer`, other: `guessed ${hits} of # answers` });
const wasGuessed: RateWording = (hits, tries) =>
  plural(tries, { one: `others guessed ${hits} of # answer`, other: `others guessed ${hits} of # answers` });
const defended: RateWording = (hits, tries) =>
  plural(tries, { one: `won ${hits} of # challenge as defendant`, other: `won ${hits} of # challenges as defendant` });
const accused: RateWording = (hits, tries) =>
  plural(tries, {
    one: `won ${hits} of # challenge as challenger`,
    other: `won ${hits} of # challenges as challenger`,
  });
const pleaded: RateWording = (hits, tries) =>
  plural(tries, { one: `pleaded the Fifth in ${hits} of # match`, other: `pleaded the Fifth in ${hits} of # matches` });

/** Who is best at each part of the game. */
export function Titles({ players, person }: TotalsProps): JSX.Element {
  const tile = (label: string, player: string, { hits, tries }: Rate, wording: RateWording): JSX.Element => (
    <StatTile label={label} value={person(player).name} detail={wording(formatNumber(hits), tries)} />
  );
  const title = (label: string, rateOf: (totals: PlayerTotals) => Rate, wording: RateWording): JSX.Element | null => {
    const best = bestBy(players, rateOf);
    return best && tile(label, best.player, rateOf(best), wording);
  };
  const pairs = players.flatMap(({ player, askingEach }) =>
    [...askingEach].map(([other, rate]) => ({ player, other, rate })),
  );
  const pair = bestBy(pairs, ({ rate }) => rate);
  return (
    <StatTiles>
      {title(t`Mind reader`, ({ asking }) => asking, guessed)}
      {title(t`Open book`, ({ answering }) => answering, wasGuessed)}
      {title(t`Best liar`, ({ defending }) => winRate(defending), defended)}
      {title(t`Sharpest accuser`, ({ accusing }) => winRate(accusing), accused)}
      {pair && tile(t`Knows ${{ player: isolated(person(pair.other).name) }} best`, pair.player, pair.rate, guessed)}
      {title(t`No comment`, ({ fifths }) => fifths, pleaded)}
    </StatTiles>
  );
}
