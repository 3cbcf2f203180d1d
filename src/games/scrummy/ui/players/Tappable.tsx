import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import type { TapAction } from './actions';

interface TappableProps {
  readonly class: string;
  readonly style?: CSSProperties;
  /** Where cards fly to and from. */
  readonly place?: string;
  readonly label: string;
  readonly action: TapAction | null | undefined;
  readonly children: ComponentChildren;
}

/** A button while it has an action, and otherwise a picture with the same look. */
export function Tappable({ place, label, action, ...shared }: TappableProps): JSX.Element {
  return action ? (
    <button
      {...shared}
      type="button"
      aria-label={action.label ?? label}
      data-place={place}
      data-lit={action.lit || undefined}
      onClick={() => action.run()}
    />
  ) : (
    <div {...shared} role="img" aria-label={label} data-place={place} />
  );
}
