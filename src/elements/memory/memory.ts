import type { ReactiveController, ReactiveElement } from 'lit';
import { BLANK, salvage, VERSION, type Choice, type Remembered, type Stored } from './format.js';

/** In characters. The whole memory is written after each move, which must stay quick. */
const MAX_STORED_CHOICE = 200_000;

/**
 * When another tab may have written: a page that was asleep or cached gets no `storage` event.
 * `autosave` has the same list, but importing it would add that module to the first load of the lazy build.
 */
const WAKE_UPS = ['storage', 'pageshow', 'focus'];

/**
 * The one place that reads and writes `localStorage`. A change is made to what is stored at that moment, so tabs never undo
 * each other. Without a name, or where storage fails, it remembers for this visit.
 */
export class Memory implements ReactiveController {
  /** Called when another tab has changed something. */
  readonly watchers = new Set<() => void>();
  readonly #host: ReactiveElement;
  readonly #name: () => string | undefined;
  #key?: string;
  #data = BLANK;
  /** The stored text that `#data` stands for. */
  #seen: string | null = null;
  #isNewer = false;
  #unstored: Record<string, Choice> = {};

  constructor(host: ReactiveElement, name: () => string | undefined) {
    this.#host = host;
    this.#name = name;
    host.addController(this);
  }

  get data(): Remembered {
    const name = this.#name();
    const key = name && `hangman-elements:${name}`;
    if (key !== this.#key) this.#open(key);
    return this.#data;
  }

  /** False for a choice that is too long for storage, and so lasts only for this visit. */
  isStored(setting: string): boolean {
    return !(setting in this.#unstored);
  }

  update(change: (data: Remembered) => Partial<Remembered>): void {
    const hadNews = this.#read();
    this.#data = { ...this.data, ...change(this.data) };
    // Where space is short, a long choice that is new, such as a list of the player's own, is left out. One that is stored stays.
    if (!this.#write(MAX_STORED_CHOICE)) this.#write(1000);
    if (hadNews) this.#announce();
  }

  /** Takes in what other tabs have written. */
  readonly refresh = (): void => {
    if (this.#read()) this.#announce();
  };

  hostConnected(): void {
    for (const type of WAKE_UPS) addEventListener(type, this.refresh);
    this.refresh();
  }

  hostDisconnected(): void {
    for (const type of WAKE_UPS) removeEventListener(type, this.refresh);
  }

  #open(key: string | undefined): void {
    this.#key = key;
    this.#data = BLANK;
    this.#seen = null;
    this.#isNewer = false;
    this.#unstored = {};
    this.#read();
  }

  #announce(): void {
    for (const watcher of [...this.watchers]) watcher();
    this.#host.requestUpdate();
  }

  /** Tells whether anything was new. */
  #read(): boolean {
    try {
      const text = this.#key ? localStorage.getItem(this.#key) : null;
      if (text === this.#seen) return false;
      this.#seen = text;
      const stored = (JSON.parse(text ?? '{}') ?? {}) as Stored;
      // A newer release's data is neither used nor overwritten.
      this.#isNewer = Number(stored.version) > VERSION;
      if (this.#isNewer) return false;
      const data = salvage(stored);
      this.#data = { ...data, settings: { ...data.settings, ...this.#unstored } };
      return true;
    } catch {
      return false;
    }
  }

  #isStoredText(value: string): boolean {
    return !!this.#seen?.includes(JSON.stringify(value));
  }

  #write(maxChoice: number): boolean {
    if (!this.#key || this.#isNewer) return true;
    const settings: Record<string, Choice> = {};
    this.#unstored = {};
    for (const [name, choice] of Object.entries(this.#data.settings)) {
      if (choice)
        (choice.value.length > maxChoice && !this.#isStoredText(choice.value) ? this.#unstored : settings)[name] = choice;
    }
    try {
      const text = JSON.stringify({ version: VERSION, ...this.#data, settings });
      localStorage.setItem(this.#key, text);
      this.#seen = text;
      return true;
    } catch {
      return false;
    }
  }
}
