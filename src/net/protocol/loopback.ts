/** Whether a host name or address means "this machine", and so leads every other phone astray. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}
