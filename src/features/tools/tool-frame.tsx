import { t } from '@lingui/core/macro';
import { ChevronLeft, Ellipsis, Maximize, Smartphone } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MatchFrameContext } from '../../game-kit/MatchScreen';
import { keepAwake } from '../../platform/wake-lock';
import { IconButton } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { MuteButton } from '../../ui/MuteButton';
import { ToastSlot } from '../../ui/Notices';
import { SpokenCallsSwitch } from '../../ui/SpokenCallsSwitch';
import { useServices } from '../../ui/services';
import './flat-tools.css';

/** Whether the phone lies flat on the table. Tools and matches share the setting. */
export function useLiesFlat(): boolean {
  return useServices().settings.optIn('flat').value === 'on';
}

interface MenuProps {
  /** The tool's own rows of its menu. */
  readonly menu?: ComponentChildren;
}

/** A tool's buttons for the header or, while the phone lies flat, for the bar that stands in for it. */
export function ToolButtons({ menu }: MenuProps): JSX.Element {
  const flat = useServices().settings.optIn('flat');
  const [open, setOpen] = useState(false);
  return (
    <>
      {flat.value === 'on' ? (
        <IconButton Icon={Smartphone} label={t`Hold the phone`} onClick={() => (flat.value = 'off')} />
      ) : (
        <IconButton Icon={Maximize} label={t`Lay flat on the table`} onClick={() => (flat.value = 'on')} />
      )}
      <MuteButton />
      <IconButton Icon={Ellipsis} label={t`Menu`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t`Menu`} onClose={() => setOpen(false)}>
          {menu}
          <SpokenCallsSwitch />
        </Dialog>
      )}
    </>
  );
}

interface FlatToolBarProps extends MenuProps {
  /** Fills the middle of the bar. */
  readonly children?: ComponentChildren;
}

export function FlatToolBar({ menu, children }: FlatToolBarProps): JSX.Element {
  const { goBack } = useServices();
  useEffect(keepAwake, []);
  return (
    <div class="tool-bar">
      <IconButton Icon={ChevronLeft} label={t`Back`} onClick={() => goBack('#/tools')} />
      <div class="tool-bar-middle">
        <ToastSlot>{children}</ToastSlot>
      </div>
      <ToolButtons menu={menu} />
    </div>
  );
}

interface FlatToolProps {
  readonly title: string;
  readonly bar: ComponentChildren;
  readonly children: ComponentChildren;
}

/** Lets a tool use a match's flat screens, with its own title and its own bar in place of Undo. */
export function FlatTool({ title, bar, children }: FlatToolProps): JSX.Element {
  const frame = { title, flatTools: bar, tools: null, cover: null, footer: null };
  return <MatchFrameContext.Provider value={frame}>{children}</MatchFrameContext.Provider>;
}
