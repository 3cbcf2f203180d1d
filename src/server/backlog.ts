import { LIMITS } from '../net/protocol/limits';
import type { Transport } from './channels';

/**
 * Drops a connection once too much waits to be sent to it. A phone that does not read cannot be told why, and a polite
 * close would keep the backlog in memory, so its TCP socket is destroyed.
 */
export function limitBacklog(transport: Transport): void {
  const { socket } = transport.request;
  /** What Engine.IO holds back until the socket has taken the previous batch. */
  let queued = 0;
  transport.on('packetCreate', ({ data }: { data?: string }) => {
    queued += data?.length ?? 0;
    if (queued + socket.writableLength > LIMITS.backlog) socket.destroy();
  });
  transport.on('flush', () => {
    queued = 0;
  });
}
