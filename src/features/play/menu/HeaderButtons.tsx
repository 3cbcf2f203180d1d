import { t } from '@lingui/core/macro';
import { ChartLine, Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../../ui/Button';
import { MuteButton } from '../../../ui/MuteButton';
import type { MatchControls } from '../match-controls';

export function HeaderButtons({ controls: { dialog } }: { readonly controls: MatchControls }): JSX.Element {
  return (
    <>
      <MuteButton />
      <IconButton Icon={ChartLine} label={t`Chart`} onClick={() => (dialog.value = 'chart')} />
      <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => (dialog.value = 'menu')} />
    </>
  );
}
