import { ChartLine, Ellipsis } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../../../ui/Button';
import { MuteButton } from '../../../ui/MuteButton';
import type { Controls } from '../controls';

export function MatchTools({ controls: { panel } }: { readonly controls: Controls }): JSX.Element {
  return (
    <>
      <MuteButton />
      <IconButton Icon={ChartLine} label="Chart" onClick={() => (panel.value = 'chart')} />
      <IconButton Icon={Ellipsis} label="Menu" onClick={() => (panel.value = 'menu')} />
    </>
  );
}
