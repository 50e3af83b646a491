// The baseline of the race's benchmark: a bare Socket.IO server that answers each message with itself.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http).on('connection', (socket) => socket.on('echo', (message, reply) => reply(message)));
http.listen(0, '127.0.0.1', () => console.log(`The echo is at http://127.0.0.1:${http.address().port}/ now`));
