import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useFacing } from '../ui/flat/side';
import { Turned } from '../ui/flat/Turned';
import { useCountedIn } from '../ui/Notices';
import { useBack } from '../ui/navigation';
import { Screen } from '../ui/Screen';
import { useServices } from '../ui/services';

/** What surrounds a game's screen: the table phone and a guest's phone each bring their own. */
export interface MatchFrame {
  readonly title: string;
  readonly tools: ComponentChildren;
  /** Who should take the phone, while secrets are covered. */
  readonly cover: ComponentChildren;
  /** What just happened, and Undo. */
  readonly footer: ComponentChildren;
  /** The footer's two parts, for a screen that places them itself. */
  readonly latest?: ComponentChildren;
  readonly undo?: ComponentChildren;
  /** Undo and the menu, as small as they go, for a phone that lies flat. */
  readonly flatTools?: ComponentChildren;
  /** A guest's tap is on its way to the table phone, and the next must wait for it. */
  readonly busy?: boolean;
}

export const MatchFrameContext = createContext<MatchFrame>({ title: '', tools: null, cover: null, footer: null });

interface MatchScreenProps {
  /** The game's name, unless given. */
  readonly title?: string;
  readonly subtitle?: string | undefined;
  /** Makes this a side screen, such as typing a meld: Back closes it, and there is no Undo bar. */
  readonly onClose?: (() => void) | undefined;
  /** Leaves out the footer, to save room. The screen shows `LatestStep` and `UndoArrows` where it likes. */
  readonly ownFooter?: boolean;
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The frame of every screen in a match. Below a `Facing`, it turns to that player. */
export function MatchScreen({ title, subtitle, onClose, ownFooter, actions, children }: MatchScreenProps): JSX.Element {
  const frame = useContext(MatchFrameContext);
  const side = useFacing();
  useBack(onClose);
  useCountedIn(useServices().matchScreens);
  const screen = (
    <Screen
      title={title ?? frame.title}
      subtitle={subtitle}
      back={onClose ?? '#/'}
      tools={frame.tools}
      busy={frame.busy}
      actions={
        (actions || frame.cover) && (
          <>
            {actions}
            {frame.cover}
          </>
        )
      }
      footer={onClose || ownFooter ? null : frame.footer}
    >
      {children}
    </Screen>
  );
  return side ? <Turned side={side}>{screen}</Turned> : screen;
}

/** What just happened, in two lines at most. */
export function LatestStep(): ComponentChildren {
  return useContext(MatchFrameContext).latest;
}

/** Undo, and Redo while there is one, as arrows 44 px wide. */
export function UndoArrows(): ComponentChildren {
  return useContext(MatchFrameContext).undo;
}
