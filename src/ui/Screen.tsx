import { t } from '@lingui/core/macro';
import { ChevronLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IconButton } from './Button';
import { ToastRow } from './Notices';
import { useServices } from './services';
import './screen.css';

const APP_NAME = 'Tableside';

export interface ScreenProps {
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** A function, or the route to fall back on when there is no page before. A tab's first screen has none. */
  readonly back?: string | (() => void);
  /** Icon buttons at the top right. */
  readonly tools?: ComponentChildren;
  /** Stays in view at the bottom, under the thumb; in landscape, at the side. */
  readonly actions?: ComponentChildren;
  /** The actions take no taps for now. */
  readonly busy?: boolean | undefined;
  readonly footer?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Screen({ title, subtitle, back, tools, actions, busy, footer, children }: ScreenProps): JSX.Element {
  const { goBack } = useServices();
  return (
    <div class={back ? 'screen' : 'screen screen-top'}>
      <header class="screen-header">
        {back && (
          <IconButton
            Icon={ChevronLeft}
            label={t`Back`}
            onClick={typeof back === 'string' ? () => goBack(back) : back}
          />
        )}
        <div class="screen-titles">
          <ScreenTitle title={title} class="one-line" />
          {subtitle && <p class="one-line small quiet">{subtitle}</p>}
        </div>
        {tools}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="screen-body" tabIndex={0}>
        {children}
      </div>
      <div class="screen-foot">
        <ToastRow />
        {actions && (
          <div class="screen-actions stack" inert={busy}>
            {actions}
          </div>
        )}
        {footer}
      </div>
    </div>
  );
}

/** A screen's one first-level heading, which also names the browser's tab. */
export function ScreenTitle(props: { readonly title: string; readonly class?: string }): JSX.Element {
  const { title } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === APP_NAME ? title : `${title} · ${APP_NAME}`;
    // The control that led here is gone, so keyboards and screen readers start again from the top.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <h1 ref={heading} class={props.class} tabIndex={-1}>
      {title}
    </h1>
  );
}
