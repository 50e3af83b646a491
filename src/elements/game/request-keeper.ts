import type { SavedSession } from '../../core/modes/saved-session.js';
import type { Session } from '../../core/modes/session.js';
import type { WordSource } from '../../core/word.js';
import { haveSameRules, listMark } from '../../core/words/list-mark.js';
import { isWordList } from '../../core/words/word-pool.js';
import { SessionKeeper } from '../memory/session-keeper.js';
import type { GameRequest } from './requests.js';

/** These names are part of the stored format. */
function storedName({ list, round }: GameRequest, source: WordSource): string {
  const rules = [round.lives, round.wordLength, round.category, round.difficulty, round.given, round.rounds, round.daily];
  // Only where set, so that other names stay as they were. A day is one round, with the clock or without.
  const more = [round.accents, round.daily ? undefined : round.timeLimit].filter(Boolean);
  return listMark(source, [list.locale, list.alphabet, list.seed, ...rules, ...more]);
}

/** Knows which stored session belongs to a request. */
export class RequestKeeper extends SessionKeeper {
  keepFor(request: GameRequest, source: WordSource, session: Session): void {
    const name = storedName(request, source);
    // A day's result is kept whatever happens to the list, and a pack may be corrected by a new release.
    const outlastsEdits = request.round.daily || request.list.otherSrc;
    this.keep(session, name, this.find(name) ?? (outlastsEdits ? this.#savedBeforeEdit(name, source) : undefined));
  }

  /** The session from before the list was edited, as long as its round's word is still there. */
  #savedBeforeEdit(name: string, source: WordSource): SavedSession | undefined {
    const holdsWord = (saved: Partial<SavedSession> | undefined): boolean => {
      const answer = (saved?.round?.game as { word?: { text?: unknown } } | undefined)?.word?.text;
      return isWordList(source) && [...source].some(({ text }) => text === answer);
    };
    const stored = Object.entries(this.memory.data.sessions);
    return stored.findLast(([other, saved]) => haveSameRules(other, name) && holdsWord(saved))?.[1];
  }
}
