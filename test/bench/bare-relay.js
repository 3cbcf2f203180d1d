// The yardstick of relay.bench.ts: a Socket.IO server that forwards a room's messages, and checks and limits nothing.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
const { sockets } = new Server(http, { path: '/relay/', transports: ['websocket'] });
sockets.on('connection', (phone) => {
  const send = (to, ...message) => sockets.sockets.get(to)?.emit(...message);
  phone.on('to-guest', (guest, text) => send(guest, 'from-host', text));
  phone.on('to-host', (text) => send(phone.handshake.auth.room, 'from-guest', phone.id, text));
  phone.emit('entered', { room: phone.id });
});
http.listen(0, '127.0.0.1', () => console.log(`Port ${http.address().port}.`));
