import { findRace, joinRace, RaceError, type Player, type RaceErrorCode, type RoomInfo } from 'hangman-elements-server/client';
import { forgetToken, readToken, storeToken } from './stored-token.js';

const RETRY_MS = 3000;

/** A pupil's way into one race: finding it, giving a name or her token, and asking the teacher. */
export class Entry {
  readonly server: string;
  readonly code: string;
  room?: RoomInfo;
  player?: Player;
  problem?: RaceErrorCode;
  /** The name that she last gave. */
  name: string = '';
  waitsFor?: 'server' | 'teacher';
  readonly #onChange: () => void;
  #attempt = new AbortController();
  #retry?: ReturnType<typeof setTimeout>;

  constructor(server: string, code: string, onChange: () => void) {
    this.server = server;
    this.code = code;
    this.#onChange = onChange;
  }

  /** Comes back by her token, or else finds the room so that she can give a name. */
  async open(): Promise<void> {
    this.close();
    this.room = undefined;
    this.player = undefined;
    await this.#try('server', async (signal) => {
      if (await this.#comeBack(signal)) return;
      const room = await findRace(this.server, this.code);
      if (!signal.aborted) this.room = room;
    });
  }

  async join(name: string): Promise<void> {
    if (this.waitsFor) return;
    this.name = name;
    await this.#try('server', async (signal) => this.#take(await joinRace(this.server, this.code, { name, signal }), signal));
  }

  async askTeacher(): Promise<void> {
    if (this.waitsFor) return;
    const { server, code, name } = this;
    await this.#try('teacher', async (signal) =>
      this.#take(await joinRace(server, code, { name, askHost: true, signal }), signal),
    );
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#attempt.abort();
    this.player?.close();
  }

  async #comeBack(signal: AbortSignal): Promise<boolean> {
    const token = readToken(this);
    if (!token) return false;
    try {
      this.#take(await joinRace(this.server, this.code, { token }), signal);
      return true;
    } catch (error) {
      if (signal.aborted || !(error instanceof RaceError) || !['bad-token', 'no-room'].includes(error.code)) throw error;
      forgetToken(this, token);
      if (error.code === 'no-room') throw error;
      this.problem = error.code;
      return false;
    }
  }

  #take(player: Player, signal: AbortSignal): void {
    if (signal.aborted) return player.close();
    storeToken(this, player.token);
    this.player = player;
    const stop = player.subscribe(() => {
      const { closed } = player.state.race;
      if (closed && closed !== 'replaced') forgetToken(this, player.token);
      this.#onChange();
    });
    signal.addEventListener('abort', stop);
  }

  async #try(waitsFor: 'server' | 'teacher', action: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.waitsFor = waitsFor;
    this.problem = undefined;
    this.#onChange();
    try {
      await action(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.problem = error instanceof RaceError ? error.code : 'unreachable';
      if (this.problem === 'unreachable' && !this.room) this.#retry = setTimeout(() => void this.open(), RETRY_MS);
    }
    if (signal.aborted) return;
    this.waitsFor = undefined;
    this.#onChange();
  }
}
