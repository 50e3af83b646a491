import type { Outcome } from 'hangman-elements';
import type { Link } from './link.js';
import type { Closed, Entry, Media, PlayerUpdate } from './protocol.js';
import { Published } from './published.js';
import { RaceError } from './race-error.js';
import type { Look, Player, PlayerState } from './types.js';

const MAX_TEXT_LENGTH = 4000;

export interface Identity {
  readonly code: string;
  readonly token: string;
  readonly device: string;
}

interface Moved {
  readonly outcome?: Outcome;
}

const stateOf = ({ session, race }: PlayerUpdate, media: Media | undefined): PlayerState => ({
  ...session,
  ...(session.round && { round: { ...session.round, ...media } }),
  race: { ...race, online: true },
});

export class PlayerClient extends Published<PlayerState> implements Player {
  readonly token: string;
  readonly look: Look;
  readonly #link: Link;
  #version: number;
  #media?: Media;
  #sequence = 0;

  constructor(link: Link, identity: Identity, look: Look, update: PlayerUpdate) {
    super(stateOf(update, update.media));
    this.#link = link;
    this.token = identity.token;
    this.look = look;
    this.#version = update.version;
    this.#media = update.media;
    link.keepUp({
      enter: async () => {
        const entry = await link.ask<Entry>('enter', { ...identity, takesOver: false });
        if (entry.status === 'in') this.take(entry.update);
        else this.end('replaced');
      },
      onOffline: () => this.publish({ ...this.state, race: { ...this.state.race, online: false } }),
      onRefused: ({ code }) => this.end(code === 'no-room' ? 'expired' : code === 'refused' ? 'replaced' : 'removed'),
    });
  }

  guess(letter: string): Promise<Moved> {
    return this.#move('guess', letter);
  }

  solve(text: string): Promise<Moved> {
    return this.#move('solve', text);
  }

  revealLetter(): Promise<Moved> {
    return this.#move('revealLetter');
  }

  /** Does nothing while a word is in play, nor in a test. */
  next(): Promise<Moved> {
    return this.#move('next');
  }

  checkTime(): Promise<Moved> {
    return this.#move('refresh');
  }

  close(): void {
    this.#link.close();
  }

  take(update: PlayerUpdate): void {
    const { race } = this.state;
    if (race.closed) return;
    if (update.version > this.#version) {
      this.#version = update.version;
      this.#media = update.media ?? this.#media;
      this.publish(stateOf(update, this.#media));
    } else if (!race.online) this.publish({ ...this.state, race: { ...race, online: true } });
  }

  end(closed: Closed): void {
    this.close();
    if (!this.state.race.closed) this.publish({ ...this.state, race: { ...this.state.race, online: false, closed } });
  }

  /** Waits for as long as the device is offline. */
  async #move(kind: string, text: string = ''): Promise<Moved> {
    // The longest answer is far shorter, and a message over the server's limit would be sent again for ever.
    if (text.length > MAX_TEXT_LENGTH) return { outcome: 'invalid' };
    const move = { kind, text, sequence: ++this.#sequence, number: this.state.number };
    try {
      return await this.#link.persist(async () => {
        const update = await this.#link.ask<PlayerUpdate>('move', move);
        this.take(update);
        return { outcome: update.outcome };
      });
    } catch (error) {
      if (this.state.race.closed) return { outcome: 'over' };
      if (error instanceof RaceError && (error.code === 'invalid' || error.code === 'too-large')) return { outcome: 'invalid' };
      throw error;
    }
  }
}
