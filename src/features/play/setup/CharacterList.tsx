import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CharacterId } from '../../../engine/characters';
import { characterSitter, freeCharacters, playersIn } from '../../../match/lineup';
import type { Sitter } from '../../../records/schemas';
import { type RecordAgainst, recordAgainst } from '../../../records/statistics/against-bots';
import { followHistory } from '../../../storage/history';
import { Avatar } from '../../../ui/Avatar';
import { peopleIn } from '../../../ui/people';
import { NOBODY } from '../../../ui/person';
import { useStore } from '../../../ui/services';
import './character-list.css';

interface CharacterListProps {
  readonly seated: readonly Sitter[];
  readonly styles: Readonly<Record<CharacterId, string>>;
  onPick(sitter: Sitter): void;
}

function recordText({ ahead, behind }: RecordAgainst): string {
  if (ahead + behind === 0) return '';
  if (ahead === behind) return t`Level at ${ahead}–${behind}`;
  return ahead > behind ? t`You lead ${ahead}–${behind}` : t`You trail ${ahead}–${behind}`;
}

/** The bots who have no seat yet, each with its style and its record against whoever is playing. */
export function CharacterList({ seated, styles, onPick }: CharacterListProps): JSX.Element {
  const store = useStore();
  const results = useMemo(() => followHistory(store), []).value?.results ?? [];
  const [player = null, other] = playersIn(seated);
  const free = freeCharacters(seated);
  return (
    <fieldset class="character-list" aria-label={t`Bots`}>
      {free.map((character) => {
        const [person = NOBODY] = peopleIn([characterSitter(character)], store.players.find);
        return (
          <button key={character} type="button" onClick={() => onPick(characterSitter(character))}>
            <Avatar person={person} size={38} />
            <span>
              <b>{person.name}</b>{' '}
              <span class="small">{recordText(recordAgainst(results, character, other ? null : player))}</span>{' '}
              <span class="small quiet">{styles[character]}</span>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
