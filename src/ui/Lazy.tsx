import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type Loaded<T> = { readonly key: unknown } & ({ readonly value: T } | { readonly error: unknown });

/** What `load` gives, or undefined until then. It loads again when `key` changes. A failure goes to the crash screen. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = null): T | undefined {
  const [loaded, setLoaded] = useState<Loaded<T> | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ key, value }),
      (error: unknown) => wanted && setLoaded({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  if (!loaded || loaded.key !== key) return undefined;
  if ('error' in loaded) throw loaded.error;
  return loaded.value;
}

type Component<Props> = (props: Props) => ComponentChildren;

/** A component whose code loads when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<Component<Props>>): Component<Props> {
  let Ready: Component<Props> | undefined;
  return (props) => {
    Ready = useLoaded(load) ?? Ready;
    return Ready && <Ready {...props} />;
  };
}
