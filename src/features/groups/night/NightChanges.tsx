import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { shortDate } from '../../../ui/dates';
import { dotted, isolated } from '../../../ui/words';
import { ResultLine } from '../ResultLine';
import { outcomeOf } from '../wording';
import type { NightPreview, PreviewRow } from './preview';

export function NightChanges({
  preview,
  night,
}: {
  readonly preview: NightPreview;
  readonly night: string;
}): JSX.Element {
  const { rows, renamed, findPlayer } = preview;
  const { name, note } = preview.night ?? {};
  return (
    <>
      <h2 class="group-headline">{headline(preview)}</h2>
      {(name || note) && (
        <p class="panel small night-words">
          {name && <b dir="auto">{name}</b>} {note && <span dir="auto">{note}</span>}
        </p>
      )}
      {rows.length > 0 && (
        <ul class="panel result-lines" aria-label={t`Matches`}>
          {rows.map(({ result, change }) => (
            <li key={result.id}>
              <ResultLine
                title={result.title}
                note={dotted(result.night !== night && shortDate(result.night), outcomeOf(result, findPlayer))}
              />{' '}
              <span class="change-mark" data-change={change}>
                {changeText(change)}
              </span>
            </li>
          ))}
        </ul>
      )}
      {renamed.map(({ from, to }) => (
        <p key={from} class="small">
          {t`${{ before: isolated(from) }} becomes ${{ after: isolated(to) }}, in every match.`}
        </p>
      ))}
    </>
  );
}

function headline({ rows, changesAnything }: NightPreview): string {
  const added = rows.filter(({ change }) => change === 'added').length;
  if (added > 0) return plural(added, { one: '# new match', other: '# new matches' });
  return changesAnything ? t`An update to this night` : t`You have all of this night`;
}

function changeText(change: PreviewRow['change']): string {
  switch (change) {
    case 'added':
      return t({ message: 'New', context: 'a match in a link' });
    case 'changed':
      return t({ message: 'Changed', context: 'a match in a link' });
    case 'removed':
      return t`Will be removed`;
    case 'same':
      return t`Already here`;
    case 'stays-removed':
      return t`Stays removed`;
  }
}
