/**
 * Keeps the screen on until the returned function is called. The lock is dropped whenever the page is hidden, and
 * WebKit grants it only after a tap, so it is asked for again on both. Where there is none, the screen just dims.
 */
export function keepAwake(): () => void {
  const stop = new AbortController();
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

  function ask(): void {
    lock = lock
      .then((held) => (held && !held.released ? held : navigator.wakeLock.request('screen')))
      .catch(() => null);
  }

  ask();
  document.addEventListener('visibilitychange', ask, { signal: stop.signal });
  document.addEventListener('click', ask, { signal: stop.signal });
  return () => {
    stop.abort();
    lock.then((held) => held?.release()).catch(() => undefined);
  };
}
