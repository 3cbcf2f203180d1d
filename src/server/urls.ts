import { type AddressInfo, isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '../net/protocol/loopback';

export interface ServerUrls {
  /** For a browser on this machine. */
  readonly local: string;
  /** For other phones, likeliest first. Empty on loopback. */
  readonly lan: readonly string[];
}

const EVERYWHERE = ['0.0.0.0', '::'];

/** Containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vmware|virtualbox|tun|utun|tap|wg|tailscale)/i;

export function urlsOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): ServerUrls {
  const url = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (!EVERYWHERE.includes(address)) {
    return {
      local: url(address === '127.0.0.1' ? 'localhost' : address),
      lan: isLoopback(address) ? [] : [url(address)],
    };
  }
  const lan = Object.entries(interfaces)
    .toSorted(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, found]) => found ?? [])
    .filter((found) => found.family === 'IPv4' && !found.internal && !found.address.startsWith('169.254.'))
    .map((found) => url(found.address));
  return { local: url('localhost'), lan };
}
