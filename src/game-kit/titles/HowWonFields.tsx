import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { HowWon } from '../../records/titles';
import { Segmented } from '../../ui/fields';

interface HowWonFieldsProps {
  readonly value: HowWon;
  /** One player has no sides to choose. */
  readonly players: number;
  readonly onChange: (value: HowWon) => void;
}

type Decider = 'highest' | 'lowest' | 'picked';

/** Asks how a game is won: who is on whose side, and what decides. */
export function HowWonFields({ value, players, onChange }: HowWonFieldsProps): JSX.Element {
  const { kind, lowestWins, pickWinner } = value;
  const againstTheGame = players === 1 || kind === 'cooperative';
  return (
    <>
      {players !== 1 && (
        <Segmented<HowWon['kind']>
          label={t`How is it won?`}
          choices={[
            { value: 'individual', label: t`Each alone` },
            { value: 'teams', label: t`In teams` },
            { value: 'cooperative', label: t`All together` },
          ]}
          value={kind}
          onChange={(chosen) => onChange({ kind: chosen, lowestWins, pickWinner })}
        />
      )}
      <Segmented<Decider>
        label={t`What decides?`}
        hideLabel={players !== 1}
        choices={[
          { value: 'highest', label: againstTheGame ? t`High score` : t`Highest wins` },
          { value: 'lowest', label: againstTheGame ? t`Low score` : t`Lowest wins` },
          { value: 'picked', label: againstTheGame ? t`No score` : t`Pick winner` },
        ]}
        value={pickWinner ? 'picked' : lowestWins ? 'lowest' : 'highest'}
        note={againstTheGame ? t`You play against the game, and say at the end whether you won.` : undefined}
        onChange={(decider) =>
          onChange({
            kind,
            lowestWins: decider === 'picked' ? lowestWins : decider === 'lowest',
            pickWinner: decider === 'picked',
          })
        }
      />
    </>
  );
}
