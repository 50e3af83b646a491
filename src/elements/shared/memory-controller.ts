import type { SavedSession } from '../../core/modes/saved-session.js';
import { NO_TOTALS, type Totals } from '../../core/scores/totals.js';

/** A player's choice, and the attribute's value that it overrode. */
export interface Choice {
  readonly value: string;
  readonly over: string;
}

/** What is kept under a `storage-key`. */
export interface Memory {
  readonly version: 1;
  readonly settings: Readonly<Partial<Record<string, Choice>>>;
  readonly totals: Totals;
  /** `key` names the list and attributes that the round was drawn with. */
  readonly round?: SavedSession & { readonly key: string };
}

/** In characters. The whole memory is written after each move, which must stay quick. */
const MAX_STORED_LIST = 200_000;

const BLANK: Memory = { version: 1, settings: {}, totals: NO_TOTALS };

/** Keeps each part that is sound, so that one damaged part does not cost the others. */
function salvage({ settings, totals, round }: Partial<Memory>): Memory {
  const choices = Object.entries(settings ?? {}).filter(([, choice]) => typeof choice?.value === 'string');
  const areCounts = Object.keys(NO_TOTALS).every((name) => Number.isInteger(totals?.[name as keyof Totals]));
  return { version: 1, settings: Object.fromEntries(choices), totals: areCounts && totals ? totals : NO_TOTALS, round };
}

/** Remembers in `localStorage` if there is a key. Without one, or where storage fails, it remembers for this visit. */
export class MemoryController {
  data = BLANK;
  #key?: string;
  #canWrite = true;

  /** Switches to the data under another key. */
  open(name: string | undefined): void {
    const key = name && `hangman-elements:${name}`;
    if (key === this.#key) return;
    this.#key = key;
    this.#canWrite = true;
    this.data = this.#read() ?? BLANK;
  }

  update(change: (memory: Memory) => Partial<Memory>): void {
    // Another tab may have played since.
    const current = { ...this.data, totals: (this.#read() ?? this.data).totals };
    this.data = { ...current, ...change(current) };
    if (!this.#key || !this.#canWrite) return;
    // Where space is short, a list of the player's own is the first thing left out.
    const { list, ...settings } = this.data.settings;
    const fits = (list?.value.length ?? 0) <= MAX_STORED_LIST && this.#write(this.data);
    this.#canWrite = fits || this.#write({ ...this.data, settings });
  }

  #read(): Memory | undefined {
    try {
      const stored = (this.#key && this.#canWrite && JSON.parse(localStorage.getItem(this.#key) ?? 'null')) as {
        version?: number;
      } | null;
      // A newer release's data is neither used nor overwritten.
      if (Number(stored?.version) > 1) this.#canWrite = false;
      return stored?.version === 1 ? salvage(stored as Partial<Memory>) : undefined;
    } catch {
      return undefined;
    }
  }

  #write(memory: Memory): boolean {
    try {
      localStorage.setItem(this.#key ?? '', JSON.stringify(memory));
      return true;
    } catch {
      return false;
    }
  }
}
