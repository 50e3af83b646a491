export interface Limits {
  /** Of the packed game. */
  readonly characters: number;
  /** Of its JSON. */
  readonly bytes: number;
}

/** These may grow but never shrink, or links that were handed out would stop opening. */
export const LINK_LIMITS: Limits = { characters: 8000, bytes: 256 * 1024 };

/** For a file or a zip that is given back to the maker. */
export const REOPEN_LIMITS: Limits = { characters: 64 * 1024 * 1024, bytes: 64 * 1024 * 1024 };

/** A file brings its own player, so a limit would guard nothing. */
export const NO_LIMITS: Limits = { characters: Infinity, bytes: Infinity };
