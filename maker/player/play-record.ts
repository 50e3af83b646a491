// What this browser keeps of one game: see docs/formats.md.
import type { StringStore } from 'hangman-elements';
import type { HandIn } from '../homework/hand-in.js';
import { fieldsOf, readItem, writeItem } from '../local-storage.js';

const KEY_PREFIX = 'hangman-elements-play:';
const REVIEW_PREFIX = 'hangman-elements-review:';
const VERSION = 2;
export const KEPT_DAYS = 90;
const FORGOTTEN_AFTER_MS = KEPT_DAYS * 24 * 60 * 60 * 1000;
/** Left out of a place. With no `list` to say that nothing has changed, `autosave` takes each word's clues from the game again. */
const CLUES = ['hint', 'category', 'image', 'audio', 'list'];

/** Where a pupil's words to review are kept. Capitals make no other pupil. */
export const reviewKey = (name: string): string => REVIEW_PREFIX + name.toLowerCase();

/** How far one pupil is. */
export interface Pupil {
  /** Empty until it is given, and where none is asked for. */
  readonly name: string;
  /** A saved session. */
  readonly place?: object;
  /** The id of this pupil's hand-in. */
  readonly own?: string;
}

/** The pupil who played last, and what all share. */
export interface PlayRecord extends Pupil {
  /** The pupils who played before. */
  readonly others: readonly Pupil[];
  /** Everyone's, oldest first. */
  readonly handIns: readonly HandIn[];
  /** The ids of those that the class sheet has taken. */
  readonly sent: readonly string[];
}

const EMPTY: PlayRecord = { name: '', others: [], handIns: [], sent: [] };

const isPupil = (value: Partial<Pupil> | null): boolean => typeof value?.name === 'string';

const isHandIn = (value: Partial<HandIn> | null): boolean => typeof value?.name === 'string' && Array.isArray(value.results);

/** In version 1 a place had no owner, and a word had its row's `key` where it now has an `id`. */
function upgraded({ name, place, own }: Pupil): Pupil {
  const withIds = JSON.stringify(place, (_, value: { key?: number; text?: string } | null) =>
    value?.key === undefined ? value : { text: value.text, id: value.key },
  );
  const saved = fieldsOf<{ options: object }>(withIds);
  return { name, own, place: place && { ...saved, options: { ...saved.options, owner: name } } };
}

function recordOf(text: string | null): PlayRecord {
  const { version = Infinity, name, place, own, others = [], handIns, sent } = fieldsOf<PlayRecord>(text);
  const isSound = typeof name === 'string' && Array.isArray(others) && Array.isArray(handIns) && Array.isArray(sent);
  if (version > VERSION || !isSound) return EMPTY;
  const read = (pupil: Pupil): Pupil => (version === 1 ? upgraded(pupil) : pupil);
  return { ...read({ name, place, own }), others: others.filter(isPupil).map(read), handIns: handIns.filter(isHandIn), sent };
}

/** Removes the names, places and hand-ins of games, and the words of pupils, that have not been used here for a long time. */
export function forgetOldRecords(): void {
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(KEY_PREFIX) || name.startsWith(REVIEW_PREFIX))) {
      const { version = Infinity, usedAt = Infinity } = fieldsOf<{ usedAt: number }>(readItem(key));
      if (version <= VERSION && Date.now() - usedAt > FORGOTTEN_AFTER_MS) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}

/** Where storage is full or blocked, the record lasts for this visit. */
export class PlayRecordStore {
  /** False while the last change could not be stored. */
  isStored = true;
  readonly #key: string;
  #text: string | null = null;
  #record = EMPTY;

  constructor(gameId: string) {
    this.#key = KEY_PREFIX + gameId;
  }

  /** With whatever another tab has written. */
  get record(): PlayRecord {
    const text = readItem(this.#key);
    if (text !== this.#text) this.#record = recordOf(text);
    this.#text = text;
    return this.#record;
  }

  /** What a later release stored is left as it is. */
  update(change: Partial<PlayRecord>): void {
    this.#record = { ...this.record, ...change };
    const text = JSON.stringify({ version: VERSION, usedAt: Date.now(), ...this.#record });
    const isNewer = Number(fieldsOf(this.#text).version) > VERSION;
    this.isStored = !isNewer && writeItem(this.#key, text);
    if (this.isStored) this.#text = text;
  }

  /** One pupil's place, as a store for `autosave`. It stays theirs when another pupil takes over in a second tab. */
  placeOf(name: string): StringStore {
    const put = (place?: object): void => {
      const { name: last, others } = this.record;
      this.update(
        last === name ? { place } : { others: others.map((other) => (other.name === name ? { ...other, place } : other)) },
      );
    };
    return {
      getItem: () => JSON.stringify([this.record, ...this.record.others].find((pupil) => pupil.name === name)?.place),
      setItem: (_, text) =>
        put(JSON.parse(text, (field, value: unknown) => (CLUES.includes(field) ? undefined : value)) as object),
      removeItem: () => put(),
    };
  }
}
