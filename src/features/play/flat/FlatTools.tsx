import { t } from '@lingui/core/macro';
import { Ellipsis, Smartphone } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../../ui/Button';
import { useAudio } from '../../../ui/MuteButton';
import { useServices } from '../../../ui/services';
import type { MatchControls } from '../match-controls';
import { LatestStep, UndoButtons } from '../UndoBar';
import './flat-tools.css';

/** What stands in for the header and the footer while the phone lies flat. */
export function FlatTools({ controls: { match, dialog } }: { readonly controls: MatchControls }): JSX.Element {
  const flat = useServices().settings.optIn('flat');
  useAudio();
  return (
    <div class="flat-tool-bar">
      <LatestStep match={match} />
      <div>
        <UndoButtons match={match} />
        <IconButton Icon={Smartphone} label={t`Hold the phone`} onClick={() => (flat.value = 'off')} />
        <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => (dialog.value = 'menu')} />
      </div>
    </div>
  );
}
