import type { Session } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { newSession } from '../rules.js';
import { DeskStore, type DeskRecord } from './desk-store.js';
import { keysOf, restorePlace, savePlace } from './saved-place.js';

export const MAX_NAME_LENGTH = 30;
const HAND_IN_ID_LENGTH = 12;

/** One game on one device: who is playing, how far they are, and every hand-in made here. Each change is stored. */
export class Desk {
  readonly game: Game;
  readonly #store: DeskStore;
  readonly #onChange: () => void;
  #record!: DeskRecord;
  #session!: Session;

  constructor(game: Game, onChange: () => void) {
    this.game = game;
    this.#store = new DeskStore(game.id);
    this.#onChange = onChange;
    this.#load();
  }

  get session(): Session {
    return this.#session;
  }

  get record(): DeskRecord {
    return this.#record;
  }

  get isKeeping(): boolean {
    return this.#store.isKeeping;
  }

  get needsName(): boolean {
    return this.game.purpose === 'homework' && !this.#record.name;
  }

  get handIn(): HandIn | undefined {
    return this.#record.handIns.find(({ id }) => id === this.#record.own);
  }

  /** A finished series of homework that is not yet a hand-in. Practice is never one. */
  get newTry(): HandIn | undefined {
    const { game } = this;
    const { finished, results } = this.#session.state;
    if (!finished || game.purpose !== 'homework' || this.needsName) return undefined;
    const { round, practice } = this.#session.save();
    // A round has the same id in every tab, so two tabs that finish it make one hand-in.
    const id = round?.id.slice(0, HAND_IN_ID_LENGTH);
    if (!id || practice || this.#record.handIns.some((handIn) => handIn.id === id)) return undefined;
    const keyOf = keysOf(game);
    const rows = results.map(({ text, won, misses }) => ({ key: keyOf(text), won, misses }));
    return { id, gameId: game.id, name: this.#record.name, at: Date.now(), results: rows };
  }

  /** Takes up what another tab has stored, and tells whether there was any. */
  catchUp(): boolean {
    if (!this.#store.isStale) return false;
    this.#load();
    this.#onChange();
    return true;
  }

  /** Stores the place, unless another tab has moved on. */
  keep(): void {
    if (this.catchUp() || !this.#session.game) return;
    this.#write({ place: savePlace(this.#session, this.game) });
    if (!this.handIn) this.handInNewTry();
  }

  giveName(name: string): void {
    this.catchUp();
    if (!this.needsName) return;
    this.#write({ name });
    this.keep();
  }

  handInNewTry(): void {
    this.catchUp();
    const handIn = this.newTry;
    if (handIn) this.#write({ handIns: [...this.#record.handIns, handIn], own: handIn.id });
  }

  markSent(id: string): void {
    this.catchUp();
    if (!this.#record.sent.includes(id)) this.#write({ sent: [...this.#record.sent, id] });
  }

  /** Forgets the name and the place. The hand-ins stay. */
  startAsSomeoneElse(): void {
    this.catchUp();
    this.#follow(newSession(this.game));
    this.#write({ name: '', place: undefined, own: undefined });
  }

  #load(): void {
    const record = this.#store.read();
    const restored = record.place && restorePlace(record.place, this.game);
    this.#record = restored ? record : { ...record, place: undefined, own: undefined };
    this.#follow(restored ?? newSession(this.game));
  }

  #follow(session: Session): void {
    this.#session = session;
    // A subscriber is also called at once, and storing then would bounce between two tabs for ever.
    const opening = session.state;
    session.subscribe((state) => {
      if (session === this.#session && state !== opening) this.keep();
    });
  }

  #write(change: Partial<DeskRecord>): void {
    this.#record = { ...this.#record, ...change };
    this.#store.write(this.#record);
    this.#onChange();
  }
}
