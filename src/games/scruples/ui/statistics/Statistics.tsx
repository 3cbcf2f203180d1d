import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MOST_CHARTED, type StatisticsProps } from '../../../../game-kit/game-screens';
import { Charts } from './Charts';
import { partlyFollowed, totalsOf } from './player-totals';
import { Titles } from './Titles';

export function Statistics({ matches, person }: StatisticsProps): JSX.Element {
  const players = useMemo(() => totalsOf(matches), [matches]);
  const partly = useMemo(() => partlyFollowed(matches), [matches]);
  if (players.length === 0) {
    return <p class="quiet">{t`Play Scruples with named players to see who guesses best, and who lies best.`}</p>;
  }
  return (
    <>
      {partly > 0 && (
        <p class="small quiet">
          {plural(
            { matches: partly },
            {
              one: 'In # match only challenges were followed, for some or all of the time. Questions and pleas of the Fifth that the phone missed are in no figure here.',
              other:
                'In # matches only challenges were followed, for some or all of the time. Questions and pleas of the Fifth that the phone missed are in no figure here.',
            },
          )}
        </p>
      )}
      <Titles players={players} person={person} />
      <Charts players={players.slice(0, MOST_CHARTED)} person={person} />
    </>
  );
}
