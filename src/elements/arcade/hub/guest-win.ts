import type { ReactiveController, ReactiveElement } from 'lit';
import { checkResult } from '../../../core/scores/check-result.js';
import { parseFields } from '../../../core/scores/fields.js';
import type { GuestName } from '../../../core/scores/guests.js';
import type { Result, ScoreStore } from '../../../scores.js';
import { validName } from '../shared/fields.js';
import type { LogController } from '../shared/log-controller.js';
import type { StoreChoice } from '../shared/open-store.js';
import type { ArcadePreferences } from './preferences.js';

/** The longest gap between two letters of a word that is being typed out. */
const SPELLING_MS = 1000;

/** The letters after the one that won, such as the last "n" of "penguin". */
function restOfWord({ word, guesses }: Result): string {
  const answer = word.toLowerCase();
  const last = guesses.at(-1)?.text.toLowerCase() ?? '';
  return answer.includes(last) ? answer.slice(answer.indexOf(last) + last.length) : '';
}

/**
 * Logs a guest's win, and then the name that they give. A page's own store may be unable to name a result afterwards. For such
 * a store the win is held back until the guest moves on, with a copy in storage in case the page goes first.
 */
export class GuestWin implements ReactiveController {
  /** What is in the name field. */
  typed = '';
  hasWrongName = false;
  readonly #host: ReactiveElement & StoreChoice;
  readonly #log: LogController;
  readonly #preferences: ArcadePreferences;
  #win?: { readonly result: Result; readonly isHeld: boolean };
  #rest = { letters: '', at: 0 };
  #checked?: { readonly store?: ScoreStore };

  constructor(host: ReactiveElement & StoreChoice, log: LogController, preferences: ArcadePreferences) {
    this.#host = host;
    this.#log = log;
    this.#preferences = preferences;
    host.addController(this);
  }

  get awaitsName(): boolean {
    return !!this.#win;
  }

  add(result: Result): void {
    const { store } = this.#host;
    this.#win = { result, isHeld: !!store && !store.nameGuest };
    this.#rest = { letters: restOfWord(result), at: Date.now() };
    if (this.#win.isHeld) this.#preferences.choose({ heldWin: JSON.stringify(result) });
    else void this.#log.add(result);
  }

  /** Keeps the end of a word that is still being typed out of the name. */
  readonly skipRestOfWord = (input: InputEvent): void => {
    const { letters, at } = this.#rest;
    const { data } = input;
    const isRest = !!data && letters.startsWith(data) && Date.now() - at < SPELLING_MS;
    this.#rest = { letters: isRest ? letters.slice(data.length) : '', at: Date.now() };
    if (isRest) input.preventDefault();
  };

  /** The guest asks to save their name. */
  readonly save = (): void => {
    if (this.#checkName()) this.settle();
  };

  /** Enter in an empty field gives no name. */
  readonly saveOrSkip = (): void => {
    if (this.mayMoveOn()) this.settle();
  };

  /** An empty field is fine, but a name that cannot be used gets its message first. */
  mayMoveOn(): boolean {
    return !this.#win || !this.typed.trim() || this.#checkName();
  }

  /** Stops asking. A name in the field counts, whether it was saved or not. */
  readonly settle = (): void => {
    if (!this.#win) return;
    const { result, isHeld } = this.#win;
    const name = validName(this.typed) ?? '';
    this.#win = undefined;
    this.typed = '';
    this.hasWrongName = false;
    if (isHeld) void this.#release({ ...result, name });
    else if (name) void this.#name({ id: result.id, name });
    this.#host.requestUpdate();
  };

  /** Logs a win or a name that an earlier visit left behind. */
  hostUpdated(): void {
    const { store } = this.#host;
    if (this.#checked && store === this.#checked.store) return;
    this.#checked = { store };
    const { heldWin, heldName } = this.#preferences.chosen;
    const { id, name } = parseFields(heldName ?? '');
    if (typeof id === 'string' && typeof name === 'string') void this.#name({ id, name });
    if (!heldWin || !store || this.#win) return;
    try {
      void this.#release(checkResult(JSON.parse(heldWin)));
    } catch {
      this.#preferences.choose({ heldWin: undefined });
    }
  }

  hostConnected(): void {
    addEventListener('pagehide', this.settle);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.settle);
    this.settle();
  }

  #checkName(): boolean {
    this.hasWrongName = !validName(this.typed);
    this.#host.requestUpdate();
    return !this.hasWrongName;
  }

  #release(result: Result): Promise<void> {
    return this.#send('heldWin', result, () => this.#log.add(result));
  }

  #name(guest: GuestName): Promise<void> {
    return this.#send('heldName', guest, () => this.#log.nameGuest(guest.id, guest.name));
  }

  /** A copy stays in storage until the store has answered, since a page that is going does not wait for that. */
  async #send(setting: 'heldWin' | 'heldName', value: object, send: () => Promise<void>): Promise<void> {
    const copy = JSON.stringify(value);
    this.#preferences.choose({ [setting]: copy });
    await send();
    if (this.#preferences.chosen[setting] === copy) this.#preferences.choose({ [setting]: undefined });
  }
}
