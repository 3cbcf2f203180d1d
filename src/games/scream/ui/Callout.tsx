import type { ComponentChildren, JSX } from 'preact';
import './scream.css';

interface CalloutProps {
  readonly title: string;
  readonly tone?: 'plain' | 'good' | 'bad' | 'loud';
  readonly children?: ComponentChildren;
}

export function Callout({ title, tone = 'plain', children }: CalloutProps): JSX.Element {
  return (
    <div class="scream-callout" data-tone={tone} role="status">
      <p class="display">{title}</p>
      {children}
    </div>
  );
}
