import type { Memory } from '../../memory/memory.js';
import { ownSession } from '../shared/own-session.js';
import type { ClassicController } from './classic-controller.js';
import type { ScreenName } from './navigation.js';
import type { ArcadePreferences } from './preferences.js';

/** All pages with one `storage-key` share what these store, but only the page that had one open goes back to it. */
const SHARED_MODES: readonly ScreenName[] = ['duel', 'campaign', 'reader'];

/** Remembers which screen the player was on when the page went. */
export class Bookmark {
  readonly #memory: Memory;
  readonly #preferences: ArcadePreferences;
  readonly #classic: ClassicController;

  constructor(memory: Memory, preferences: ArcadePreferences, classic: ClassicController) {
    this.#memory = memory;
    this.#preferences = preferences;
    this.#classic = classic;
  }

  /** Absent unless there is play to come back to. */
  get screen(): ScreenName | undefined {
    if (this.#classic.unfinished) return 'round';
    const { reading, playerId } = this.#preferences.chosen;
    const open = SHARED_MODES.find((mode) => this.#isOpen(mode));
    const stored =
      open === 'reader' ? reading : open && ownSession(this.#memory, open, open === 'campaign' ? playerId : undefined);
    return stored ? open : undefined;
  }

  readonly move = (from: ScreenName, to: ScreenName): void => {
    if (SHARED_MODES.includes(to)) this.#preferences.choose({ openMode: this.#markOf(to) });
    else if (this.#isOpen(from)) this.#preferences.choose({ openMode: undefined });
  };

  #isOpen(screen: ScreenName): boolean {
    return this.#preferences.chosen.openMode === this.#markOf(screen);
  }

  #markOf(screen: ScreenName): string {
    return `${screen}|${this.#classic.storedName}`;
  }
}
