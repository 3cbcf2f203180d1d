import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { chooseVersion } from '../../../storage/edits';
import type { DivergedMatch, DivergedVersion } from '../../../storage/queries';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { dateAndTime } from '../../../ui/dates';
import { peopleIn } from '../../../ui/people';
import { matchPlaceRows, placeRowsText } from '../../../ui/results/place-rows';
import { tryEditWithUndo } from '../../../ui/results/try-edit';
import { labelsOf, matchOutcome } from '../../../ui/results/wording';
import { useServices, useStore } from '../../../ui/services';
import { dotted, isolated, listOf } from '../../../ui/words';
import type { FrameProps } from '../shown-history';

interface VersionsDialogProps extends FrameProps {
  readonly match: DivergedMatch;
  onClose(): void;
}

export function VersionsDialog({ history, match, onClose }: VersionsDialogProps): JSX.Element {
  const store = useStore();
  const { toast, replace, route } = useServices();

  async function choose({ index, result }: DivergedVersion): Promise<void> {
    onClose();
    const saved = await tryEditWithUndo(toast, t`Version chosen`, () => chooseVersion(store, match.id, index));
    // A match that is still being played has no page in History.
    if (saved && !result && route.value.includes(match.id)) replace(history.link());
  }

  return (
    <Dialog title={t`Which version counts?`} onClose={onClose}>
      <p>{t`This match continued differently on two phones, or in two tabs. Choosing deletes nothing.`}</p>
      <ol class="stack" aria-label={t`Versions`}>
        {match.versions.map((version, position) => {
          const { index, result, sitters, at, lines } = version;
          const [people, number] = [peopleIn(sitters, history.player), position + 1];
          return (
            <li key={index} class="stack match-version">
              <h3>{result ? matchOutcome(result, people) : t`Still being played`}</h3>
              <p>
                {result
                  ? placeRowsText(matchPlaceRows(result, people))
                  : listOf(people.map(({ name }) => isolated(name)))}
              </p>
              <p class="small quiet">
                {dotted(
                  index === 0 && t`Counts for now`,
                  dateAndTime(at),
                  lines > 0 && plural({ steps: lines }, { one: '# step', other: '# steps' }),
                  ...(result ? labelsOf(result) : []),
                )}
              </p>
              <Button kind="outline" onClick={() => choose(version)}>
                {t`Count version ${number}`}
              </Button>
            </li>
          );
        })}
      </ol>
    </Dialog>
  );
}
