// A page that closes takes its unfinished IndexedDB writes with it. `localStorage` writes at once, and carries them over.
import { checkGame, fields, HANGMAN, list, whole } from '../format/check.js';
import type { Game } from '../game.js';
import { readItem, writeItem } from '../local-storage.js';

const PREFIX = 'hangman-elements-maker:unsaved:';
const VERSION = 3;

/** A game, and what it was before her changes. */
export interface Edits {
  readonly base: Game;
  readonly game: Game;
}

export interface Unsaved extends Partial<Edits> {
  readonly name: string;
  readonly game: Game;
  /** Milliseconds since 1970. */
  readonly editedAt: number;
  /** The edits that are left if the write that was under way got through. */
  readonly ifWritten?: Edits;
}

/** Gives whether it worked. Where there is room for only one copy of the game, that is kept. */
export function keepUnsaved({ name, ...unsaved }: Unsaved): boolean {
  const write = (record: object): boolean => writeItem(PREFIX + name, JSON.stringify({ version: VERSION, ...record }));
  return write(unsaved) || write({ game: unsaved.game, editedAt: unsaved.editedAt });
}

export function forgetUnsaved(name: string): void {
  writeItem(PREFIX + name, null);
}

/** A game of version 1 has no activity. */
const gameOf = (value: unknown): Game => checkGame({ ...HANGMAN, ...fields(value, 'content') });

function editsOf(value: unknown): Edits {
  const { base, game } = fields(value, 'record');
  return { base: gameOf(base), game: gameOf(game) };
}

function read(name: string): Unsaved[] {
  try {
    const data = fields(JSON.parse(readItem(PREFIX + name) ?? ''), 'record');
    const version = whole(data.version, 'version', 1, VERSION);
    // Versions 1 and 2 were a backup of one game.
    const { game, editedAt, base, ifWritten } = version < VERSION ? fields(list(data.games, 'games')[0], 'record') : data;
    return [
      {
        name,
        game: gameOf(game),
        editedAt: whole(editedAt, 'time', 0, Number.MAX_SAFE_INTEGER),
        base: base ? gameOf(base) : undefined,
        ifWritten: ifWritten ? editsOf(ifWritten) : undefined,
      },
    ];
  } catch {
    // It is damaged or from a later release, and is left alone.
    return [];
  }
}

/** The latest comes last. */
export function allUnsaved(): Unsaved[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => (key.startsWith(PREFIX) ? read(key.slice(PREFIX.length)) : []))
      .sort((one, other) => one.editedAt - other.editedAt);
  } catch {
    return [];
  }
}
