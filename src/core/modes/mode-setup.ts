// What the duel, the campaign and teams have in common: a setup that is saved with the session.
import { checkWhole, invalidOption } from '../checks.js';
import { HangmanGame } from '../game/hangman-game.js';
import type { GameOptions } from '../game/types.js';
import { newId } from '../random.js';
import { fieldsOf, isId, type Fields } from '../scores/fields.js';
import type { Result } from '../scores/types.js';
import { resumeFitted } from '../storage/edited-list.js';
import type { WordSource } from '../word.js';
import { haveSameRules, listMark } from '../words/list-mark.js';
import { activityMarks } from './activity-marks.js';
import type { SavedSession } from './saved-session.js';
import type { Session } from './session.js';

/** The rules that a page sets for all its modes. */
export type HouseRules = Pick<GameOptions, 'timeLimit' | 'accents' | 'activity' | 'capitals'>;

/** The words that a page plays with, their keys and its rules. */
export interface PlayOptions extends HouseRules, Pick<GameOptions, 'locale' | 'alphabet' | 'seed' | 'now'> {
  readonly source: WordSource;
}

export interface Setup {
  readonly version: 1;
  readonly id: string;
  /** Stands for the list and the rules that it was set up with. */
  readonly mark: string;
}

/** A duel, a run of the campaign or a game between teams. */
export interface Match {
  readonly session: Session;
  readonly setup: Setup;
  /** Gets each line that play here adds to the log. Its id is the same in every tab, so a store never counts it twice. */
  onResult?: (result: Result) => void;
  /** Leaves for good. */
  quit(): void;
}

/** Tells one set of rules from another. The defaults add nothing, so a save that names no rules still fits them. */
export function ruleMarks(rules: HouseRules): string[] {
  const { timeLimit, accents } = rules;
  return [timeLimit ? `${timeLimit}s` : '', accents === 'strict' ? accents : '', ...activityMarks(rules)].filter(Boolean);
}

export function markOf(options: PlayOptions): string {
  const { source, locale, alphabet } = options;
  return listMark(source, [locale, alphabet, ...ruleMarks(options)]);
}

export const newSetup = (mark: string): Setup => ({ version: 1, id: newId(), mark });

/** False for a damaged save too. */
export function hasRoundInPlay(saved: SavedSession | undefined): boolean {
  try {
    return !!saved?.round && saved.options instanceof Object && HangmanGame.restore(saved.round.game).state.status === 'playing';
  } catch {
    return false;
  }
}

/** A save's setup, with the common fields checked. Throws if it is damaged or has other rules. */
export function setupIn(saved: SavedSession, mark: string): Setup & Fields {
  const setup = fieldsOf(saved.setup);
  checkWhole('version', setup.version, 1, 1);
  if (typeof setup.mark !== 'string' || !haveSameRules(setup.mark, mark)) throw invalidOption('mark', setup.mark, mark);
  if (!isId(setup.id)) throw invalidOption('id', setup.id, 'letters and digits');
  return { ...setup, version: 1, id: setup.id, mark: setup.mark };
}

/** Throws if the save is damaged, or of another list. */
export function resumed<Own extends Match>(match: Own, saved: SavedSession): Own {
  if (!saved.round || !resumeFitted(match.session, saved))
    throw invalidOption('The save', saved.round?.id, 'a round of this list');
  return match;
}
