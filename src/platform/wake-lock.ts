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

/** Before iOS 18.4, an app on the home screen is granted the lock, and its screen dims all the same. */
export function isWakeLockIgnored({
  userAgent,
  standalone,
}: Navigator & { standalone?: boolean } = navigator): boolean {
  const [, major, minor] = / OS (\d+)_(\d+)/.exec(userAgent) ?? [];
  return standalone === true && Number(major) * 100 + Number(minor) < 1804;
}
