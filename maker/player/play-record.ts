// What this browser keeps of one game: see docs/formats.md.
import { nameKey, type SavedSession, type StringStore } from 'hangman-elements';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import { fieldsOf, readItem, writeItem } from '../local-storage.js';
import { placeOnShow, placesAfter, placesOfVersion2, playedIn, type Places } from './place.js';

const KEY_PREFIX = 'hangman-elements-play:';
const REVIEW_PREFIX = 'hangman-elements-review:';
const VERSION = 3;
const REVIEW_VERSION = 1;
export const KEPT_DAYS = 90;
const FORGOTTEN_AFTER_MS = KEPT_DAYS * 24 * 60 * 60 * 1000;
/** Left out of a place. With no `list` to say that nothing has changed, `autosave` takes each word's clues from the game again. */
const CLUES = ['hint', 'category', 'image', 'audio', 'list'];

/** Where a pupil's words to review are kept. */
export const reviewKey = (name: string): string => REVIEW_PREFIX + nameKey(name);

/** How far one pupil is. */
export interface Pupil extends Places {
  /** Empty until it is given, and where none is asked for. */
  readonly name: string;
  /** A finished replay that beats her hand-in, until she hands it in. */
  readonly better?: SavedSession;
  /** The id of this pupil's latest hand-in. */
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
  /** The ids of those that were copied or shared. */
  readonly copied: readonly string[];
}

const EMPTY: PlayRecord = { name: '', others: [], handIns: [], sent: [], copied: [] };

/** A pupil's own fields, also those that she lacks, so that they replace another's. */
export const pupilOf = ({ name, place, replay, better, own }: Pupil): Pupil => ({ name, place, replay, better, own });

const isPupil = (value: Partial<Pupil> | null): boolean => typeof value?.name === 'string';

const isHandIn = (value: Partial<HandIn> | null): boolean => typeof value?.name === 'string' && Array.isArray(value.results);

/** In version 1 a place had no owner, and a word had its row's `key` where it now has an `id`. */
function upgraded({ name, place, own }: Pupil): Pupil {
  const withIds = JSON.stringify(place, (_, value: { key?: number; text?: string } | null) =>
    value?.key === undefined ? value : { text: value.text, id: value.key },
  );
  const saved = fieldsOf(withIds) as SavedSession;
  return { name, own, place: place && { ...saved, options: { ...saved.options, owner: name } } };
}

function recordOf(text: string | null, game: Game): PlayRecord {
  const { version = Infinity, name, others = [], handIns: all, sent, copied = [], ...last } = fieldsOf<PlayRecord>(text);
  const isSound = typeof name === 'string' && Array.isArray(others) && Array.isArray(all) && Array.isArray(sent);
  if (version > VERSION || !isSound || !Array.isArray(copied)) return EMPTY;
  const handIns = (all as HandIn[]).filter(isHandIn);
  const read = (stored: Pupil): Pupil => {
    const pupil = pupilOf(version === 1 ? upgraded(stored) : stored);
    const { place, own } = pupil;
    const handIn = handIns.filter((one) => (own ? one.id === own : place?.practice && one.name === pupil.name)).at(-1);
    return version < 3 && place && handIn ? { ...pupil, own: handIn.id, ...placesOfVersion2(game, place, handIn) } : pupil;
  };
  return { ...read({ ...last, name }), others: others.filter(isPupil).map(read), handIns, sent, copied };
}

/** Whether some homework has not left this device, as far as the page can know. */
function holdsUnsentWork(record: PlayRecord): boolean {
  const { others, handIns, sent, copied } = record;
  const gone = handIns.filter(({ id }) => sent.includes(id) || copied.includes(id));
  const isUnsent = ({ name, place, better, own }: Pupil): boolean => {
    const keys = gone.flatMap((handIn) => (handIn.name === name ? handIn.results.map(({ key }) => key) : []));
    const hasUnsentWord = playedIn(place).some(({ word }) => !keys.includes(Number(word.id)));
    return !!name && (!!better || hasUnsentWord || (!!own && !gone.some(({ id }) => id === own)));
  };
  return [record, ...others].some(isUnsent);
}

/** Removes the records of games, and the words of pupils, that have not been used here for a long time. Homework that was never handed in stays. */
export function forgetOldRecords(game: Game): void {
  try {
    for (const key of Object.keys(localStorage)) {
      const isReview = key.startsWith(REVIEW_PREFIX);
      const text = isReview || key.startsWith(KEY_PREFIX) ? readItem(key) : null;
      const { version = Infinity, usedAt = Infinity } = fieldsOf<{ usedAt: number }>(text);
      const isOld = version <= (isReview ? REVIEW_VERSION : VERSION) && Date.now() - usedAt > FORGOTTEN_AFTER_MS;
      if (isOld && !holdsUnsentWork(recordOf(text, game))) localStorage.removeItem(key);
    }
  } catch {
    // Where storage is blocked, nothing was kept.
  }
}

/** Where storage is full or blocked, the record lasts for this visit. */
export class PlayRecordStore {
  /** False while the last change could not be stored. */
  isStored = true;
  readonly #game: Game;
  readonly #key: string;
  #text: string | null = null;
  #record = EMPTY;

  constructor(game: Game) {
    this.#game = game;
    this.#key = KEY_PREFIX + game.id;
  }

  /** With whatever another tab has written. */
  get record(): PlayRecord {
    const text = readItem(this.#key);
    if (text !== this.#text) this.#record = recordOf(text, this.#game);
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
    const places = (): Places => [this.record, ...this.record.others].find((pupil) => pupil.name === name) ?? {};
    const put = (change: Places): void => {
      const { name: last, others } = this.record;
      this.update(
        last === name ? change : { others: others.map((other) => (other.name === name ? { ...other, ...change } : other)) },
      );
    };
    return {
      getItem: () => JSON.stringify(placeOnShow(this.#game, places())),
      setItem: (_, text): void => {
        const saved = JSON.parse(text, (field, value: unknown) => (CLUES.includes(field) ? undefined : value)) as SavedSession;
        put(placesAfter(this.#game, places(), saved));
      },
      removeItem: () => put({ place: undefined, replay: undefined }),
    };
  }
}
