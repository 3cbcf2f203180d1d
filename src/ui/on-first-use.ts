/** Makes something once, when it is first asked for. Making an `Intl` format is slow enough to delay a paint. */
export function onFirstUse<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
