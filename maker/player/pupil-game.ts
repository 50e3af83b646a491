import { autosave, type Autosave, type Session } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { writeItem } from '../local-storage.js';
import { marksOf, newSession, roundsOf } from '../rules.js';
import { PlayRecordStore, forgetOldRecords, reviewKey, type PlayRecord, type Pupil } from './play-record.js';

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
  #session!: Session;
  #autosave?: Autosave;
  /** The name that was given in this tab. Whoever opens homework afresh may be another pupil. */
  #pupil: string;

  constructor(game: Game, onChange: () => void, pupil: string = '') {
    forgetOldRecords();
    this.#pupil = pupil;
    this.game = game;
    this.#store = new PlayRecordStore(game.id);
    this.#onChange = onChange;
    this.#openSession();
  }

  get session(): Session {
    return this.#session;
  }

  get record(): PlayRecord {
    return this.#store.record;
  }

  get isStored(): boolean {
    return this.#store.isStored;
  }

  get needsName(): boolean {
    return this.game.purpose === 'homework' && (!this.#pupil || this.#pupil !== this.record.name);
  }

  /** Those of the pupil who is playing, oldest first. Nobody else's are shown. */
  get handIns(): HandIn[] {
    return this.needsName ? [] : this.record.handIns.filter(({ name }) => isSameName(name, this.record.name));
  }

  get handIn(): HandIn | undefined {
    return this.handIns.find(({ id }) => id === this.record.own);
  }

  /** A finished series of homework that is not yet a hand-in. Practice is never one. */
  get newTry(): HandIn | undefined {
    const { game, record } = this;
    const { finished, results, practice } = this.#session.state;
    if (!finished || practice || game.purpose !== 'homework' || this.needsName) return undefined;
    // A round has the same id in every tab, so two tabs that finish it make one hand-in.
    const id = this.#session.save().round?.id.slice(0, HAND_IN_ID_LENGTH);
    if (!id || record.handIns.some((handIn) => handIn.id === id)) return undefined;
    const rows = marksOf(game, results).map(({ id: key, won, misses, tries }) => ({ key: Number(key), won, misses, tries }));
    return { id, gameId: game.id, name: record.name, at: Date.now(), results: rows };
  }

  /** Takes up what another tab has stored, which may be another pupil. */
  refresh(): void {
    if (this.record.name === this.#session.owner) this.#autosave?.refresh();
    else this.#openSession();
    this.#onChange();
  }

  saveClock(): void {
    this.#autosave?.saveClock();
  }

  /** A pupil who has played here before comes back to their own place. */
  giveName(name: string): void {
    if (this.needsName) this.#switchTo(name);
  }

  handInNewTry(): void {
    const handIn = this.newTry;
    if (handIn) this.#update({ handIns: [...this.record.handIns, handIn], own: handIn.id });
  }

  markSent(id: string): void {
    if (!this.record.sent.includes(id)) this.#update({ sent: [...this.record.sent, id] });
  }

  /** Words that were played with no name are forgotten with their place, or they would be offered to the next pupil. */
  startAsSomeoneElse(): void {
    if (!this.record.name) writeItem(reviewKey(''), null);
    this.#switchTo('');
  }

  /** Puts the last pupil's place aside, and takes out this one's. A place with no name is forgotten. */
  #switchTo(wanted: string): void {
    const { name, place, own, others } = this.record;
    const pupils = name ? [...others, { name, place, own }] : others;
    const pupil: Pupil = pupils.find((other) => isSameName(other.name, wanted)) ?? { name: wanted };
    this.#pupil = pupil.name;
    this.#update({ place: undefined, own: undefined, ...pupil, others: pupils.filter((other) => other !== pupil) });
    this.#openSession();
  }

  #openSession(): void {
    const { game } = this;
    const { name } = this.record;
    const session = newSession(game, { owner: name });
    this.#autosave?.stop();
    this.#session = session;
    // Until the pupil is known, no place is opened and no clock runs.
    this.#autosave = this.needsName ? undefined : autosave(session, { store: this.#store.placeOf(name), key: 'place' });
    const { finished, number } = session.state;
    const isOutdated = this.handIn && !finished && !(number && coversGame(this.handIn, game));
    if (isOutdated) this.#update({ own: undefined });
    // This also runs at once, for a game that has become so much shorter that it opens finished.
    session.subscribe(() => {
      if (!this.handIn) this.handInNewTry();
      this.#onChange();
    });
  }

  #update(change: Partial<PlayRecord>): void {
    this.#store.update(change);
    this.#onChange();
  }
}
