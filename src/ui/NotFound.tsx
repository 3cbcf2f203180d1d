import type { JSX } from 'preact';
import { Button } from './Button';
import { Screen } from './Screen';

export function NotFound(): JSX.Element {
  return (
    <Screen
      title="Nothing here"
      back="#/"
      actions={
        <Button kind="primary" href="#/">
          Home
        </Button>
      }
    >
      <p>This address leads to no page of Tableside.</p>
    </Screen>
  );
}
