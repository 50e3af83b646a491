// What the duel, the campaign and teams have in common: a setup that is saved with the session, and lines for the log.
import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame } from '../game/hangman-game.js';
import type { GameOptions } from '../game/types.js';
import { fieldsOf, isId, type Fields } from '../scores/fields.js';
import type { Result } from '../scores/types.js';
import type { WordSource } from '../word.js';
import { listMark } from '../words/list-mark.js';
import type { Policy } from './policy.js';
import type { SavedSession } from './saved-session.js';
import { Session } from './session.js';

/** The rules that a page sets for all its modes. */
export type HouseRules = Pick<GameOptions, 'timeLimit' | 'accents'>;

/** The words that a page plays with, their keys and its rules. */
export interface Table extends HouseRules, Pick<GameOptions, 'locale' | 'alphabet' | 'seed' | 'now'> {
  readonly source: WordSource;
}

export interface Setup {
  readonly version: 1;
  readonly id: string;
  /** Stands for what it was set up with. A page with anything else does not take it up. */
  readonly mark: string;
}

/** Tells one set of rules from another. The defaults add nothing, so a save that names no rules still fits them. */
export function ruleMarks({ timeLimit, accents }: HouseRules): string[] {
  return [timeLimit ? `${timeLimit}s` : '', accents === 'strict' ? accents : ''].filter(Boolean);
}

export function markOf(table: Table): string {
  const { source, locale, alphabet } = table;
  return listMark(source, [locale, alphabet, ...ruleMarks(table)]);
}

/** False for a damaged save too. */
export function hasRoundInPlay(saved: SavedSession | undefined): boolean {
  try {
    return !!saved?.round && saved.options instanceof Object && HangmanGame.restore(saved.round.game).state.status === 'playing';
  } catch {
    return false;
  }
}

/** A save's setup, with the common fields checked. Throws if it is damaged or has another mark. */
export function setupIn(saved: SavedSession, mark: string): Setup & Fields {
  const setup = fieldsOf(saved.setup);
  checkWhole('version', setup.version, 1, 1);
  if (setup.mark !== mark) throw invalidOption('mark', setup.mark, mark);
  if (!isId(setup.id)) throw invalidOption('id', setup.id, 'letters and digits');
  return { ...setup, version: 1, id: setup.id, mark };
}

export abstract class LoggedSession<Own extends Setup = Setup> extends Session {
  /** Gets each line that play here adds to the log. Its id is the same in every tab, so a store never counts it twice. */
  onResult?: (result: Result) => void;
  readonly setup: Own;
  #endHold?: () => void;

  constructor({ source, ...keys }: Table, policy: Policy & { readonly setup: Own }) {
    super(source, keys, policy);
    this.setup = policy.setup;
  }

  /** Whether a save is of this very match or run. */
  owns(saved: SavedSession | undefined): boolean {
    return fieldsOf(saved?.setup).id === this.setup.id;
  }

  override resume(saved: SavedSession): void {
    if (!this.owns(saved) || !saved.round) throw invalidOption('The save', saved.round?.id, 'a round with the same setup');
    super.resume(saved);
  }

  /** Leaves for good. */
  quit(): void {
    this.leave();
  }

  protected get isHeld(): boolean {
    return !!this.#endHold;
  }

  /** The mode's own pause, for a time when nobody can play. It stops the clock and the moves. */
  protected hold(isHeld: boolean): void {
    // Ending a pause to begin another would let a moment through.
    if (isHeld === this.isHeld) return;
    this.#endHold?.();
    this.#endHold = isHeld ? this.pause() : undefined;
  }
}
