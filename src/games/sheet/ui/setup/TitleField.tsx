import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { titleKey } from '../../../../records/names';
import { MAX_NAME_LENGTH } from '../../../../records/schemas';
import { type Titles, titleNamed } from '../../../../records/titles';
import { Button } from '../../../../ui/Button';
import { TextField } from '../../../../ui/fields';
import { searchByName } from '../../../../ui/name-search';
import { useStore } from '../../../../ui/services';
import { RECENT_GAMES } from './remembered';
import './setup.css';

const MOST_OFFERED = 6;

interface TitleFieldProps {
  readonly title: string;
  readonly titles: Titles;
  readonly onChange: (title: string) => void;
}

/** The name of the game, with the recent ones beneath it, or those that hold what is being typed. */
export function TitleField({ title, titles, onChange }: TitleFieldProps): JSX.Element {
  const recent = useStore()
    .memos.get(RECENT_GAMES)
    .map((game) => game.title);
  const isTyped = (name: string): boolean => titleKey(name) === titleKey(title);
  const searching = title.trim() !== '' && !recent.some(isTyped);
  const offered = searching ? searchByName([...titles.values()], title).map(({ name }) => name) : recent;
  const onlyItself = offered.length === 1 && titleNamed(titles, title) !== undefined;
  return (
    <>
      <TextField
        label={t`What are you playing?`}
        placeholder={t`Hearts, darts, dominoes…`}
        maxLength={MAX_NAME_LENGTH}
        value={title}
        onInput={onChange}
      />
      {offered.length > 0 && !onlyItself && (
        <fieldset class="recent-games" aria-label={searching ? t`Suggested games` : t`Recent games`}>
          {offered.slice(0, MOST_OFFERED).map((name) => (
            <Button key={name} pressed={isTyped(name)} onClick={() => onChange(name)}>
              <bdi>{name}</bdi>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
