import { EventEmitter } from 'node:events';
import { createAdapter } from '@socket.io/redis-adapter';
import { serve } from './sockets';

/** Two relays on the real adapter, around a Redis in memory that can hold its messages back. */
export async function twoRelays() {
  const subscribers = [];
  let held = null;

  function deliver(channel, message) {
    const parts = [Buffer.from(channel), Buffer.from(message)];
    for (const subscriber of subscribers) {
      if (subscriber.channels.includes(channel)) subscriber.emit('messageBuffer', ...parts);
      if (channel.startsWith(subscriber.prefix)) subscriber.emit('pmessageBuffer', '', ...parts);
    }
  }

  function connection() {
    const publisher = Object.assign(new EventEmitter(), {
      publish: (...parts) => (held ? held.push(parts) : queueMicrotask(() => deliver(...parts))),
      send_command: (_, [, channel], reply) => reply(held && new Error('No answer'), [channel, subscribers.length]),
    });
    const subscriber = Object.assign(new EventEmitter(), {
      subscribe: (channels) => Object.assign(subscriber, { channels }),
      psubscribe: (pattern) => Object.assign(subscriber, { prefix: pattern.slice(0, -1) }),
      unsubscribe: () => {},
      punsubscribe: () => {},
    });
    subscribers.push(subscriber);
    return { adapter: createAdapter(publisher, subscriber), isReady: () => true, isSettled: () => true };
  }

  const redis = {
    hold() {
      held = [];
    },
    release() {
      for (const parts of held.splice(0)) deliver(...parts);
      held = null;
    },
  };
  return { redis, one: await serve({ redis: connection() }), other: await serve({ redis: connection() }) };
}
