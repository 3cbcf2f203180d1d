import { isLoopback } from '../../net/protocol/loopback';
import { appAddress, type FoundRelay, findRelay } from '../../net/relay-address';

export function isLoopbackAddress(url: string): boolean {
  return isLoopback(new URL(url).hostname);
}

/** The relay at an address, or null if none answers there. */
export async function relayAt(url: string): Promise<FoundRelay | null> {
  const found = await findRelay(url);
  return found.ok ? found.value : null;
}

/** Where other phones can open this app. It is a loopback address only if the app has no other. */
export async function addressForLinks(): Promise<string> {
  const app = appAddress();
  return (isLoopbackAddress(app) && (await relayAt(app))?.lanAddress) || app;
}

export function hostOf(url: string): string {
  return new URL(url).host;
}
