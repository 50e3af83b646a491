// One player's session: read, brought up to the room's phase, moved, and stored.
import { Session, type Outcome, type Word } from 'hangman-elements';
import type { MoveMessage } from './messages.js';
import { RaceError } from './race-error.js';
import { parse, type PlayerRecord, type Records, type RoomRecord } from './records.js';

export interface Played {
  readonly room: RoomRecord;
  readonly before: PlayerRecord;
  readonly player: PlayerRecord;
  readonly session: Session;
  readonly version: number;
}

export type PlayerChange = (
  player: PlayerRecord,
  session: Session,
  room: RoomRecord,
) => Partial<PlayerRecord> | undefined | Promise<Partial<PlayerRecord> | undefined>;

function openSession(records: Records, { rules, total }: RoomRecord, { saved, savedAt }: PlayerRecord): Session {
  const source = { next: (): Promise<Word> => records.get(`word:${session.state.results.length + 1}`) };
  // Restored as of the moment of its save, so that the time since then counts.
  let frozenAt = saved && savedAt;
  const now = (): number => frozenAt ?? Date.now();
  const session: Session = saved ? Session.restore(source, saved, { now }) : new Session(source, { ...rules, rounds: total });
  frozenAt = undefined;
  return session;
}

/** Does to a session what time and the host have done since it was stored. */
async function catchUp(session: Session, room: RoomRecord): Promise<void> {
  session.game?.checkTime();
  while (session.state.number < room.number && !session.state.finished) {
    session.game?.giveUp();
    await session.next();
  }
  if (room.phase !== 'ended') return;
  if (room.test) session.game?.giveUp();
  if (!session.state.finished) session.stop();
}

export async function makeMove(session: Session, room: RoomRecord, move: MoveMessage): Promise<Outcome | undefined> {
  const { number, round, finished } = session.state;
  // A device may move before the start has reached it.
  if (!round || finished || Math.max(move.number, 1) !== number) return 'over';
  const isPlaying = round.status === 'playing';
  if (move.kind === 'next' && !isPlaying && !room.test) await session.next();
  if (move.kind === 'next' || move.kind === 'refresh') return undefined;
  if (!isPlaying) return 'over';
  const { outcome } = session[move.kind](move.text);
  return room.test && (outcome === 'hit' || outcome === 'miss') ? undefined : outcome;
}

export class StoredPlayer {
  readonly records: Records;
  readonly id: string;
  /** Saves replaying the round for each move. It is used only while the store has the same version. */
  #cached?: { readonly version: number; readonly player: PlayerRecord; readonly session: Session };

  constructor(records: Records, id: string) {
    this.records = records;
    this.id = id;
  }

  /** Resolves once the change is stored. If another write came first, it starts again from that. */
  async change(change?: PlayerChange): Promise<Played> {
    const { store, code } = this.records;
    const key = `player:${this.id}` as const;
    for (;;) {
      const [storedRoom, stored] = await store.read(code, ['room', key]);
      if (!storedRoom) throw new RaceError('no-room');
      if (!stored) throw new RaceError('bad-token');
      const room = parse('room', storedRoom);
      const cached = this.#cached?.version === stored.version ? this.#cached : undefined;
      this.#cached = undefined;
      const before = cached?.player ?? parse(key, stored);
      const session = cached?.session ?? openSession(this.records, room, before);
      const stateBefore = session.state;
      await catchUp(session, room);
      const changes = await change?.(before, session, room);
      const isChanged = !!changes || session.state !== stateBefore;
      const player = isChanged ? withSession({ ...before, ...changes }, session) : before;
      if (isChanged && !(await store.write(code, key, JSON.stringify(player), stored.version))) continue;
      const version = stored.version + Number(isChanged);
      this.#cached = { version, player, session };
      return { room, before, player, session, version: version + storedRoom.version };
    }
  }
}

function withSession(player: PlayerRecord, session: Session): PlayerRecord {
  const secondsLeft = session.game?.checkTime() ?? 0;
  const saved = session.save();
  const savedAt = Date.now();
  const { results, finished } = session.state;
  const isTimed = secondsLeft > 0 && secondsLeft < Infinity && !finished;
  return { ...player, saved, savedAt, results, finished, deadline: isTimed ? savedAt + secondsLeft * 1000 : undefined };
}
