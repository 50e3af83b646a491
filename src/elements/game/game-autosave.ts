import { activityMarks } from '../../core/modes/activity-marks.js';
import type { SavedSession } from '../../core/modes/saved-session.js';
import type { Session } from '../../core/modes/session.js';
import { fitToList } from '../../core/storage/edited-list.js';
import type { WordSource } from '../../core/word.js';
import { haveSameRules, listMark } from '../../core/words/list-mark.js';
import { AutosaveController, sessionsIn } from '../memory/autosave-controller.js';
import type { GameRequest } from './requests.js';

/** `src` is the address of its list, by which an edition of that list is told from another page's. */
type Saved = SavedSession & { readonly src?: string };

/** These names are part of the stored format. */
function storedName({ list, round }: GameRequest, source: WordSource): string {
  const rules = [round.lives, round.wordLength, round.category, round.difficulty, round.given, round.rounds, round.daily];
  // Only where set, so that other names stay as they were. A day is one round, with the clock or without.
  const more = [round.accents, round.daily ? undefined : round.timeLimit, ...activityMarks(round)].filter(Boolean);
  return listMark(source, [list.locale, list.alphabet, list.seed, ...rules, ...more]);
}

function fits(saved: Saved, source: WordSource): boolean {
  try {
    return !!fitToList(saved, source);
  } catch {
    return false;
  }
}

/** Knows which stored session belongs to the attributes of a `<hangman-game>`. */
export class GameAutosave extends AutosaveController {
  startFor(request: GameRequest, session: Session): void {
    const { source } = session;
    const name = storedName(request, source);
    const src = request.list.src && new URL(request.list.src, document.baseURI).pathname.slice(-200);
    // A day's word and a pack are the same on every page.
    const isEdition = (saved: Saved): boolean => !!request.round.daily || !!request.list.otherSrc || (!!src && saved.src === src);
    const store = sessionsIn(this.memory);
    const { sessions } = this.memory.data;
    const [earlier, saved] = sessions[name]
      ? []
      : (Object.entries(sessions).findLast(
          ([key, saved]) => saved && haveSameRules(key, name) && isEdition(saved) && fits(saved, source),
        ) ?? []);
    if (earlier) {
      store.setItem(name, JSON.stringify(saved));
      if (src && (saved as Saved).src === src) store.removeItem(earlier);
    }
    this.start(session, name, {
      ...store,
      setItem: (key, text) => store.setItem(key, JSON.stringify({ ...(JSON.parse(text) as Saved), src })),
    });
  }
}
