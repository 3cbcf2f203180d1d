/** Calls `wake` whenever the page is shown again or the network comes back, until the returned function is called. */
export function onWake(wake: () => void): () => void {
  const stop = new AbortController();
  document.addEventListener('visibilitychange', () => document.hidden || wake(), { signal: stop.signal });
  addEventListener('online', wake, { signal: stop.signal });
  return () => stop.abort();
}
