import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import './button.css';

interface ButtonProps {
  /** `primary` is the one thing that the screen expects next. */
  readonly kind?: 'primary' | 'key' | 'outline' | 'quiet' | 'danger';
  readonly Icon?: LucideIcon;
  /** Where the visible words are not enough for a screen reader. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Quick taps all count, as on a keypad. */
  readonly repeat?: boolean;
  readonly submit?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = 'key', Icon, label, href, onClick, children } = props;
  const shared = { class: `button button-${kind}`, 'aria-label': label, onClick: onClick && (() => onClick()) };
  const icon = useMemo(() => Icon && <Icon size={20} aria-hidden />, [Icon]);
  const content = (
    <>
      {icon}
      {children !== undefined && <span>{children}</span>}
    </>
  );
  return href ? (
    <a {...shared} href={href}>
      {content}
    </a>
  ) : (
    <button
      {...shared}
      type={props.submit ? 'submit' : 'button'}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      data-repeat={props.repeat || undefined}
    >
      {content}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & { readonly Icon: LucideIcon; readonly label: string };

export function IconButton(props: IconButtonProps): JSX.Element {
  return <Button kind="quiet" {...props} />;
}
