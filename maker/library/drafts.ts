// The games that this tab has had open. Each is held for the visit, since it may have changes that failed to save.
import { newGame, type Game } from '../game.js';
import { Draft } from './draft.js';
import type { Library } from './store.js';
import { allUnsaved } from './unsaved.js';

export class Drafts {
  readonly #drafts = new Map<string, Draft>();
  readonly #library: Library;
  readonly #onChange: () => void;

  constructor(library: Library, onChange: () => void) {
    this.#library = library;
    this.#onChange = onChange;
  }

  startNew(wordsLang: string): Draft {
    const blank = newGame(wordsLang);
    return this.#hold(blank.id, blank);
  }

  async open(id: string): Promise<Draft> {
    const draft = this.#drafts.get(id) ?? this.#hold(id);
    await draft.sync();
    return draft;
  }

  /** For a page that is closing. Gives whether all is safe. */
  keepUnsaved(): boolean {
    return [...this.#drafts.values()].map((draft) => draft.keepUnsaved()).every(Boolean);
  }

  /** Saves what closed pages could not. Where the library cannot even be read, that waits for the next visit. */
  async rescueUnsaved(): Promise<void> {
    for (const unsaved of allUnsaved()) {
      await this.#hold(unsaved.game.id)
        .resume(unsaved)
        .catch(() => undefined);
    }
  }

  #hold(id: string, blank?: Game): Draft {
    const draft = new Draft(id, { library: this.#library, onChange: this.#onChange, blank });
    this.#drafts.set(id, draft);
    return draft;
  }
}
