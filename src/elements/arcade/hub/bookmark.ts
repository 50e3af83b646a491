import { hasRoundInPlay } from '../../../core/modes/mode-setup.js';
import type { Memory } from '../../memory/memory.js';
import type { ScreenName } from './navigation.js';
import type { ArcadePreferences } from './preferences.js';

/** All pages with one `storage-key` share what these store, but only the page that had one open goes back to it. */
const SHARED_MODES: readonly ScreenName[] = ['duel', 'campaign', 'reader'];

/** Remembers which screen the player was on when the page went. */
export class Bookmark {
  readonly #memory: Memory;
  readonly #preferences: ArcadePreferences;
  readonly #pageName: () => string;

  /** `pageName` is what the page's classic play is stored under. */
  constructor(memory: Memory, preferences: ArcadePreferences, pageName: () => string) {
    this.#memory = memory;
    this.#preferences = preferences;
    this.#pageName = pageName;
  }

  /** Absent unless there is play to come back to. */
  get screen(): ScreenName | undefined {
    const { sessions } = this.#memory.data;
    if (hasRoundInPlay(sessions[this.#pageName()])) return 'round';
    const open = SHARED_MODES.find((mode) => this.#isOpen(mode));
    const stored = open === 'reader' ? this.#preferences.chosen.reading : open && sessions[open];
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
    return `${screen}|${this.#pageName()}`;
  }
}
