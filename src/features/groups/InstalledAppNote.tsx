import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useServices } from '../../ui/services';
import { CopyButton } from './LinkActions';

/** An iPhone opens every link in Safari, whose storage is not the installed app's. */
export function InstalledAppNote(): JSX.Element | null {
  if (useServices().installer.way.value !== 'apple-steps') return null;
  return (
    <div class="panel stack small" role="note">
      <p>
        {t`Is Tableside on your Home Screen? That app keeps its own history. Copy this link, open the app, tap Join a room, and paste it there.`}
      </p>
      <CopyButton link={location.href} kind="outline" />
    </div>
  );
}
