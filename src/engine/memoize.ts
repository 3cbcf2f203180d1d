/** Makes something once, when it is first asked for. */
export function onFirstUse<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** Remembers what a pure function gave for each key. */
export function memoized<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** As `memoized`, for something that is loaded: after a failure, the next call tries again. */
export function memoizedUnlessRejected<K, V>(load: (key: K) => Promise<V>): (key: K) => Promise<V> {
  const loading = new Map<K, Promise<V>>();
  return (key) => {
    const promise = loading.get(key) ?? load(key);
    loading.set(key, promise);
    promise.catch(() => loading.delete(key));
    return promise;
  };
}
