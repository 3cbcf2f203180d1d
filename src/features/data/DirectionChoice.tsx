import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Play } from '../../interchange/play';
import { Segmented } from '../../ui/fields';

/** The title of a file that has only one. How it is won is asked beside the columns, and not again in the preview. */
export function onlyGameOf(plays: readonly Play[]): string | undefined {
  const game = plays[0]?.game;
  return plays.every((play) => play.game === game) ? game : undefined;
}

interface DirectionChoiceProps {
  readonly label: string;
  readonly lowestWins: boolean;
  onChange(lowestWins: boolean): void;
}

export function DirectionChoice({ label, lowestWins, onChange }: DirectionChoiceProps): JSX.Element {
  const choices = [
    { value: false, label: t`Highest wins` },
    { value: true, label: t`Lowest wins` },
  ];
  return <Segmented label={label} choices={choices} value={lowestWins} onChange={onChange} />;
}
