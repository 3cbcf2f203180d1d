import { t } from '@lingui/core/macro';
import { ChartLine, Ellipsis, Maximize } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../../ui/Button';
import { MuteButton } from '../../../ui/MuteButton';
import { useServices } from '../../../ui/services';
import type { MatchControls } from '../match-controls';
import './header-buttons.css';

export function HeaderButtons({ controls: { dialog, match } }: { readonly controls: MatchControls }): JSX.Element {
  const flat = useServices().settings.optIn('flat');
  const canLieFlat = !match.loaded.deck && flat.value === 'off';
  return (
    <>
      {canLieFlat && (
        <IconButton Icon={Maximize} label={t`Lay flat on the table`} onClick={() => (flat.value = 'on')} />
      )}
      <div class="header-extras">
        <MuteButton />
        <IconButton Icon={ChartLine} label={t`Chart`} onClick={() => (dialog.value = 'chart')} />
      </div>
      <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => (dialog.value = 'menu')} />
    </>
  );
}
