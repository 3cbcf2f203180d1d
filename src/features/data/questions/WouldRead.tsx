import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { ReadPlays } from '../../../interchange/read-file';
import { finishesIn } from '../../../interchange/winners';
import { ownGame } from '../../../records/own-games';
import { readTitles } from '../../../storage/titles';
import { useStore } from '../../../ui/services';
import { DirectionChoice, onlyGameOf } from '../DirectionChoice';
import { FirstMatches, MATCHES_SHOWN } from '../FirstMatches';
import { type JudgedPlay, judgePlays } from '../merge/how-won';

interface WouldReadProps {
  readonly file: ReadPlays;
  readonly lowestWins: boolean | undefined;
  onLowestWins(lowestWins: boolean): void;
}

/** The first matches with the winners that they would get, and for a file of one game, which way its scores run. */
export function WouldRead({ file, lowestWins, onLowestWins }: WouldReadProps): JSX.Element | null {
  const store = useStore();
  const titles = useMemo(() => readTitles(store), [store]);
  const [first, setFirst] = useState<JudgedPlay[]>([]);
  useEffect(() => {
    const some = { ...file, plays: file.plays.slice(0, MATCHES_SHOWN) };
    void titles.then((known) => judgePlays(some, known, new Map())).then(({ plays }) => setFirst(plays));
  }, [file]);
  const asksDirection = useMemo(() => {
    const game = onlyGameOf(file.plays);
    const leavesItToScores = file.plays.some(({ decided, kind }) => !decided && kind !== 'none');
    return (
      game !== undefined &&
      !ownGame(game) &&
      (leavesItToScores || file.warnings.some(({ code }) => code === 'won-or-lost'))
    );
  }, [file]);

  const matches = first.map((play) => {
    const finishes = finishesIn(play, play.lowestWins);
    const seats = play.players.map(({ name, nameless, score }, seat) => ({
      name: nameless ? undefined : name,
      score,
      winner: finishes[seat]?.winner ?? false,
    }));
    return { title: play.game, night: play.date, kind: play.kind, seats };
  });
  return (
    <>
      {asksDirection && (
        <DirectionChoice
          label={t`How is it won?`}
          lowestWins={lowestWins ?? first[0]?.lowestWins ?? false}
          onChange={onLowestWins}
        />
      )}
      <FirstMatches label={t`It would read`} matches={matches} count={matches.length} />
    </>
  );
}
