import { msg, t } from '@lingui/core/macro';
import { ChevronDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { rich } from '../../ui/rich-text';

export function MovingHelp(): JSX.Element {
  const address = location.host;
  return (
    <details class="moving">
      <summary>
        {t`Moving to another phone or address`} <ChevronDown size={20} aria-hidden />
      </summary>
      <div class="stack small">
        <p class="quiet">
          {rich(
            msg`Each web address keeps a history of its own, and this one is <b>${address}</b>. On an iPhone, a Safari tab and the installed app also keep one each.`,
          )}
        </p>
        <ol>
          <li>{t`Tap “Back up” here.`}</li>
          <li>{t`Open Tableside in the other place.`}</li>
          <li>{t`Tap “Restore or import” there, and choose the file.`}</li>
        </ol>
        <p class="quiet">{t`Restoring combines the two histories, with their corrections and deletions, and shows you the changes first. You can do it both ways, and more than once.`}</p>
      </div>
    </details>
  );
}
