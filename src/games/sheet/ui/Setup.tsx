import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameKey } from '../../../engine/text';
import type { OptionsProps } from '../../../game-kit/game-screens';
import { MAX_NAME_LENGTH } from '../../../records/schemas';
import { Button } from '../../../ui/Button';
import { Segmented, TextField } from '../../../ui/fields';
import { NumberPad } from '../../../ui/NumberPad';
import { useStore } from '../../../ui/services';
import { typedNumber } from '../../../ui/typed-number';
import type { Options } from '../rules/scores';
import { RECENT_GAMES } from './recent-games';
import './score-sheet.css';

const MOST_OFFERED = 6;

export function Setup({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const typed = nameKey(options.title);
  const games = useStore().memos.get(RECENT_GAMES);
  const known = games.some((game) => nameKey(game.title) === typed);
  const offered = games.filter((game) => known || nameKey(game.title).includes(typed)).slice(0, MOST_OFFERED);
  return (
    <>
      <TextField
        label={t`What are you playing?`}
        placeholder={t`Hearts, darts, dominoes…`}
        maxLength={MAX_NAME_LENGTH}
        value={options.title}
        onInput={(title) => onChange({ ...options, title })}
      />
      {offered.length > 0 && (
        <fieldset class="recent-games" aria-label={t`Recent games`}>
          {offered.map((game) => (
            <Button key={game.title} pressed={nameKey(game.title) === typed} onClick={() => onChange(game)}>
              {game.title}
            </Button>
          ))}
        </fieldset>
      )}
      <Segmented
        label={t`Who wins`}
        hideLabel
        choices={[
          { value: false, label: t`Highest wins` },
          { value: true, label: t`Lowest wins` },
        ]}
        value={options.lowestWins}
        onChange={(lowestWins) => onChange({ ...options, lowestWins })}
      />
    </>
  );
}

export function HouseRules({ options, onChange }: OptionsProps<Options>): JSX.Element {
  const [text, setText] = useState(String(options.target ?? ''));
  function type(next: string): void {
    setText(next);
    onChange({ ...options, target: typedNumber(next) || null });
  }
  return (
    <>
      <p class="small quiet">
        {t`With a target, the match ends after the round in which a total reaches it. With none, you say when it ends.`}
      </p>
      <output class={text ? 'number-display' : 'number-display quiet'} aria-label={t`Target`}>
        {text || t`No target`}
      </output>
      <NumberPad text={text} decimal onChange={type} />
      <Button kind="quiet" disabled={!text} onClick={() => type('')}>
        {t`Clear the target`}
      </Button>
    </>
  );
}
