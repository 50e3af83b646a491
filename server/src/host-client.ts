import { LIMITS } from './limits.js';
import { wait, type Link } from './link.js';
import type { HostUpdate } from './protocol.js';
import { Published } from './published.js';
import type { Host, HostState } from './types.js';

export class HostClient extends Published<HostState> implements Host {
  readonly code: string;
  readonly token: string;
  readonly #link: Link;
  #hasNews = false;
  #isRefreshing = false;

  constructor(link: Link, token: string, update: HostUpdate) {
    super({ ...update, online: true });
    this.#link = link;
    this.token = token;
    this.code = token.slice(0, token.indexOf('.'));
    link.keepUp({
      enter: async () => this.#take(await link.ask('host', { token })),
      onOffline: () => this.publish({ ...this.state, online: false }),
      onRefused: () => this.#expire(),
    });
    link.socket.on('changed', () => void this.#refresh());
    link.socket.on('closed', () => this.#expire());
  }

  start(): Promise<void> {
    return this.#command({ kind: 'start' });
  }

  nextWord(): Promise<void> {
    // It names the word to leave, so that a double tap skips none.
    return this.#command({ kind: 'nextWord', number: this.state.number ?? 0 });
  }

  end(): Promise<void> {
    return this.#command({ kind: 'end' });
  }

  lock(isLocked: boolean): Promise<void> {
    return this.#command({ kind: 'lock', isLocked });
  }

  remove(id: string): Promise<void> {
    return this.#command({ kind: 'remove', id });
  }

  admit(id: string, isAllowed: boolean): Promise<void> {
    return this.#command({ kind: 'admit', id, isAllowed });
  }

  close(): void {
    this.#link.close();
  }

  #command(command: object): Promise<void> {
    const link = this.#link;
    return link.persist(async () => this.#take(await link.ask('command', { number: this.state.number ?? 0, ...command })));
  }

  async #refresh(): Promise<void> {
    this.#hasNews = true;
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    while (this.#hasNews) {
      this.#hasNews = false;
      // It fails only once the link is closed, which the state already shows.
      await this.#command({ kind: 'refresh' }).catch(() => undefined);
      await wait(LIMITS.hostUpdateMs);
    }
    this.#isRefreshing = false;
  }

  #take(update: HostUpdate): void {
    const word = update.number === this.state.number ? this.state.word : update.word;
    this.publish({ ...update, ...(word && { word }), online: true });
  }

  #expire(): void {
    this.close();
    this.publish({ ...this.state, online: false });
  }
}
