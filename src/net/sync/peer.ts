import type { Address, Channel } from './channel';
import type { Message, MessageOf } from './messages';

const ANSWER_TIMEOUT_MS = 30_000;

type Request = Omit<MessageOf<'get-branches'>, 'request'> | Omit<MessageOf<'get-records'>, 'request'>;

type Answer = MessageOf<'branches' | 'records'>;

/** Another member's connection, and how far this phone has come with it. */
export class Peer {
  readonly address: Address;
  /** Missing until it has answered this connection, which a recording of it cannot. */
  status: MessageOf<'status'> | undefined;
  /** It runs a newer version, so nothing is exchanged with it. */
  isNewer = false;
  heardAt = performance.now();
  /** Its latest status has not been compared with this phone's history. */
  awaitsComparison = false;
  /** What it held when last compared. */
  holds: { readonly summary: string; readonly records: readonly string[] } | undefined;
  /** The status that it was last sent, as JSON. */
  told = '';
  /** What was last stored about it, in short. */
  noted = '';
  /** It is answered one request at a time. */
  isBeingAnswered = false;
  readonly #channel: Channel;
  #requests = 0;
  #isGone = false;
  #settle: ((answer: Answer | null) => void) | undefined;

  constructor(channel: Channel, address: Address) {
    this.#channel = channel;
    this.address = address;
  }

  /** False for a message that is too large. */
  send(message: Message): boolean {
    return this.#channel.send(this.address, message);
  }

  /** One at a time, so that no more than one answer ever waits at the relay. Null if none comes. */
  ask(request: Request): Promise<Answer | null> {
    if (this.#isGone) return Promise.resolve(null);
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ANSWER_TIMEOUT_MS, null);
      this.#settle = (answer) => {
        clearTimeout(timer);
        resolve(answer);
      };
      this.send({ ...request, request: ++this.#requests });
    });
  }

  hearAnswer(answer: Answer): void {
    if (answer.request === this.#requests) this.#settle?.(answer);
  }

  close(): void {
    this.#isGone = true;
    this.#settle?.(null);
  }
}
