import { autosave, isSameName, type Autosave, type SavedSession, type Session } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn, WordResult } from '../homework/hand-in.js';
import { tryOf } from '../homework/tries.js';
import { writeItem } from '../local-storage.js';
import { newSession } from '../rules.js';
import { isComplete, isOtherList, resultsOf } from './place.js';
import { PlayRecordStore, forgetOldRecords, pupilOf, reviewKey, type PlayRecord, type Pupil } from './play-record.js';

const HAND_IN_ID_LENGTH = 12;

/** An exact name comes first, since a stored record may hold two spellings of one name, each with its own place. */
function pupilNamed(pupils: readonly Pupil[], wanted: string): Pupil | undefined {
  return pupils.find(({ name }) => name === wanted) ?? pupils.find(({ name }) => isSameName(name, wanted));
}

/** More words solved, or as many with fewer wrong guesses. */
function beats(results: readonly WordResult[], others: readonly WordResult[]): boolean {
  const lead = (figure: 'won' | 'misses'): number =>
    results.reduce((sum, result) => sum + Number(result[figure]), 0) -
    others.reduce((sum, other) => sum + Number(other[figure]), 0);
  return (lead('won') || -lead('misses')) > 0;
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
    forgetOldRecords(game);
    this.#pupil = pupil;
    this.game = game;
    this.#store = new PlayRecordStore(game);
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

  /** Absent while she has words to play that the teacher has added since. */
  get handIn(): HandIn | undefined {
    return isComplete(this.game, this.record.place) ? this.#own : undefined;
  }

  /** A replay that becomes a hand-in only if she asks: her best, or else the one that has just ended. Practice is never one. */
  get newTry(): HandIn | undefined {
    return this.#handInOf(this.record.better ?? this.#endedReplay);
  }

  get #own(): HandIn | undefined {
    return this.handIns.find(({ id }) => id === this.record.own);
  }

  get #endedReplay(): SavedSession | undefined {
    const { finished, practice } = this.#session.state;
    return finished && !practice && this.handIn ? this.record.replay : undefined;
  }

  /** The pupil who has played here under this name. Whoever gives it must say that she is that pupil, or give another. */
  namesakeOf(name: string): string | undefined {
    return pupilNamed([this.record, ...this.record.others], name)?.name;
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
    if (this.needsName) this.#switchTo(this.game.pupils?.find((listed) => isSameName(listed, name)) ?? name);
  }

  handInNewTry(): void {
    const { newTry, record } = this;
    if (!newTry) return;
    const place = record.better ?? record.replay;
    const replay = record.replay?.round?.id === place?.round?.id ? undefined : record.replay;
    this.#update({ handIns: [...record.handIns, newTry], own: newTry.id, place, replay, better: undefined });
    this.refresh();
  }

  /** Notes that a hand-in has left this device. */
  mark(way: 'sent' | 'copied', id: string): void {
    if (!this.record[way].includes(id)) this.#update({ [way]: [...this.record[way], id] });
  }

  /** Words that were played with no name are forgotten with their place, or they would be offered to the next pupil. */
  startAsSomeoneElse(): void {
    if (!this.record.name) writeItem(reviewKey(''), null);
    this.#switchTo('');
  }

  /** Puts the last pupil's place aside, and takes out this one's. A place with no name is forgotten. */
  #switchTo(wanted: string): void {
    const { name, others } = this.record;
    const pupils = name ? [...others, pupilOf(this.record)] : others;
    const pupil: Pupil = pupilNamed(pupils, wanted) ?? { name: wanted };
    this.#pupil = pupil.name;
    this.#update({ ...pupilOf(pupil), others: pupils.filter((other) => other !== pupil) });
    this.#openSession();
  }

  #openSession(): void {
    const { game } = this;
    const { name, place } = this.record;
    if (!this.needsName && isOtherList(game, place)) this.#update(pupilOf({ name }));
    const session = newSession(game, { owner: name });
    this.#autosave?.stop();
    this.#session = session;
    // Until the pupil is known, no place is opened and no clock runs.
    this.#autosave = this.needsName ? undefined : autosave(session, { store: this.#store.placeOf(name), key: 'place' });
    // This also runs at once, for a game that has become so much shorter that it opens finished.
    session.subscribe(() => {
      if (game.purpose === 'homework' && !this.needsName && session.owner === this.record.name) {
        this.#handInCountedTry();
        this.#keepBetterTry();
      }
      this.#onChange();
    });
  }

  /** A round has the same id in every tab, so two tabs that finish it make one hand-in. */
  #handInOf(place?: SavedSession, id = place?.round?.id.slice(0, HAND_IN_ID_LENGTH)): HandIn | undefined {
    const { game, record } = this;
    if (!id || this.needsName || record.handIns.some((handIn) => handIn.id === id)) return undefined;
    return { id, gameId: game.id, name: record.name, at: Date.now(), results: resultsOf(game, place) };
  }

  /** When it is complete, and again each time that she has played words which were added to it. */
  #handInCountedTry(): void {
    const { place, replay, handIns } = this.record;
    if (!isComplete(this.game, place) || !(replay ?? this.#session.state.finished)) return;
    const own = this.#own;
    const earlier = handIns.filter((handIn) => own && tryOf(handIn) === tryOf(own));
    const keys = earlier.flatMap(({ results }) => results.map(({ key }) => key));
    const handIn = this.#handInOf(place, own && `${tryOf(own)}_${earlier.length + 1}`);
    if (handIn?.results.some(({ key }) => !keys.includes(key))) this.#update({ handIns: [...handIns, handIn], own: handIn.id });
  }

  /** It would be gone as soon as she played again. */
  #keepBetterTry(): void {
    const { better, place } = this.record;
    const replay = this.#endedReplay;
    const ended = this.#handInOf(replay);
    if (ended && beats(ended.results, resultsOf(this.game, better ?? place))) this.#update({ better: replay });
  }

  #update(change: Partial<PlayRecord>): void {
    this.#store.update(change);
    this.#onChange();
  }
}
