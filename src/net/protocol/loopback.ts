/** Whether a host name or address means "this machine", which no other phone can reach by that name. */
export function isLoopback(hostname: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(hostname);
}
