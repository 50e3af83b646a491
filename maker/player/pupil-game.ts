import type { Session } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { newSession, roundsOf } from '../rules.js';
import { PlayRecordStore, forgetOldRecords, type PlayRecord, type Pupil } from './play-record.js';
import { keysOf, restorePlace, savePlace } from './saved-place.js';

const HAND_IN_ID_LENGTH = 12;

/** Capitals make no other pupil. */
const isSameName = (one: string, other: string): boolean => one.localeCompare(other, 'en', { sensitivity: 'accent' }) === 0;

/** False once the teacher has added words, so that finishing those makes a new hand-in. */
function coversGame(handIn: HandIn | undefined, game: Game): boolean {
  const keys = new Set(game.words.map(({ key }) => key));
  return !!handIn && handIn.results.filter(({ key }) => keys.has(key)).length >= roundsOf(game);
}

/** One game on one device: who is playing, how far they are, and every hand-in made here. Each change is stored. */
export class PupilGame {
  readonly game: Game;
  readonly #store: PlayRecordStore;
  readonly #onChange: () => void;
  #record!: PlayRecord;
  #session!: Session;
  /** The name that was given in this tab. Whoever opens homework afresh may be another pupil. */
  #pupil: string;

  constructor(game: Game, onChange: () => void, pupil: string = '') {
    forgetOldRecords();
    this.#pupil = pupil;
    this.game = game;
    this.#store = new PlayRecordStore(game.id);
    this.#onChange = onChange;
    this.#takeUp(this.#store.read());
  }

  get session(): Session {
    return this.#session;
  }

  get record(): PlayRecord {
    return this.#record;
  }

  get isStored(): boolean {
    return this.#store.isStored;
  }

  get needsName(): boolean {
    return this.game.purpose === 'homework' && (!this.#pupil || this.#pupil !== this.#record.name);
  }

  /** Those of the pupil who is playing, oldest first. Nobody else's are shown. */
  get handIns(): HandIn[] {
    return this.needsName ? [] : this.#record.handIns.filter(({ name }) => isSameName(name, this.#record.name));
  }

  get handIn(): HandIn | undefined {
    return this.handIns.find(({ id }) => id === this.#record.own);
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
  refresh(): boolean {
    if (!this.#store.isStale) return false;
    this.#takeUp(this.#store.read());
    this.#onChange();
    return true;
  }

  /** Stores the place, unless another tab has moved on. */
  keep(): void {
    if (this.refresh() || this.needsName || !this.#session.game) return;
    this.#write({ place: savePlace(this.#session, this.game) });
    if (!this.handIn) this.handInNewTry();
  }

  /** A pupil who has played here before comes back to their own place. */
  giveName(name: string): void {
    this.refresh();
    if (!this.needsName) return;
    this.#switchTo(name);
    this.keep();
  }

  handInNewTry(): void {
    this.refresh();
    const handIn = this.newTry;
    if (handIn) this.#write({ handIns: [...this.#record.handIns, handIn], own: handIn.id });
  }

  markSent(id: string): void {
    this.refresh();
    if (!this.#record.sent.includes(id)) this.#write({ sent: [...this.#record.sent, id] });
  }

  startAsSomeoneElse(): void {
    this.refresh();
    this.#switchTo('');
  }

  /** Puts the last pupil's place aside, and takes out this one's. A place with no name is forgotten. */
  #switchTo(wanted: string): void {
    const { name, place, own, others } = this.#record;
    const pupils = name ? [...others, { name, place, own }] : others;
    const pupil: Pupil = pupils.find((other) => isSameName(other.name, wanted)) ?? { name: wanted };
    this.#pupil = pupil.name;
    this.#takeUp({
      ...this.#record,
      name: pupil.name,
      place: pupil.place,
      own: pupil.own,
      others: pupils.filter((other) => other !== pupil),
    });
    this.#write({});
  }

  #takeUp(record: PlayRecord): void {
    const restored = record.place && restorePlace(record.place, this.game);
    const handIn = record.handIns.find(({ id }) => id === record.own);
    const stands = restored && (restored.state.finished || coversGame(handIn, this.game));
    this.#record = { ...record, place: restored && record.place, own: stands ? record.own : undefined };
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

  #write(change: Partial<PlayRecord>): void {
    this.#record = { ...this.#record, ...change };
    this.#store.write(this.#record);
    this.#onChange();
  }
}
