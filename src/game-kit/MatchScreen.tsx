import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { useBack } from '../ui/navigation';
import { Screen } from '../ui/Screen';

/** What surrounds a game's screen: the table phone and a guest's phone each bring their own. */
export interface MatchFrame {
  readonly title: string;
  readonly tools: ComponentChildren;
  /** Who should take the phone, while secrets are covered. */
  readonly cover: ComponentChildren;
  /** What just happened, and Undo. */
  readonly footer: ComponentChildren;
}

export const MatchFrameContext = createContext<MatchFrame>({ title: '', tools: null, cover: null, footer: null });

interface MatchScreenProps {
  /** The game's name, unless given. */
  readonly title?: string;
  readonly subtitle?: string | undefined;
  /** Makes this a side screen, such as typing a meld: Back closes it, and there is no Undo bar. */
  readonly onClose?: (() => void) | undefined;
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The frame of every screen in a match. */
export function MatchScreen({ title, subtitle, onClose, actions, children }: MatchScreenProps): JSX.Element {
  const frame = useContext(MatchFrameContext);
  useBack(onClose);
  return (
    <Screen
      title={title ?? frame.title}
      subtitle={subtitle}
      back={onClose ?? '#/'}
      tools={frame.tools}
      actions={
        (actions || frame.cover) && (
          <>
            {actions}
            {frame.cover}
          </>
        )
      }
      footer={onClose ? null : frame.footer}
    >
      {children}
    </Screen>
  );
}
