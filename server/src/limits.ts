/** What a server takes. Each is above what a school brings, and past it a request is refused at once. */
export const LIMITS = {
  /** In one store, however many processes serve it. */
  rooms: 5000,
  /** In one room. A class list may have as many names. */
  players: 300,
  teams: 20,
  /** In the list that a race draws from. */
  words: 5000,
  /** Played in one race. */
  rounds: 500,
  nameLength: 60,
  /** Only the message that makes a room, with its pictures and recordings, comes near this. */
  messageBytes: 8 * 2 ** 20,
  /** From one connection, which may send `messageBurst` at once. */
  messagesPerSecond: 50,
  messageBurst: 200,
  /** Of new rooms from one address. A room counts as at least `leastRoomBytes`. */
  roomBytesPerHour: 256 * 2 ** 20,
  leastRoomBytes: 256 * 2 ** 10,
  /** From one address. Past it nobody is refused, but each code from there waits `codeDelayMs` for its answer. */
  wrongCodesPerMinute: 60,
  codeDelayMs: 1000,
  /** From when a room is made until all that it holds is deleted. */
  roomLifetimeMs: 12 * 60 * 60 * 1000,
  /** The least time between two updates of the host's state, besides the answers to her own commands. */
  hostUpdateMs: 300,
};

export type Limits = Readonly<typeof LIMITS>;
