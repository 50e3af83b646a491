import type { ReactiveController, ReactiveElement } from 'lit';
import { isCharacter } from '../../core/text.js';
import { isComposing } from './controls.js';
import { fire } from './events.js';

const TEXT_FIELD = 'textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit],[type=range],[type=file])';

/** How long after a typed character a space still belongs to the phrase. On a letter's key it does until the player moves on. */
const PHRASE_MS = 2000;

const NAVIGATION_KEY = /^(Tab|Arrow|Home|End)/;

/** Whether a key press types a character, as opposed to a shortcut, a named key or part of a composition. */
function typesCharacter(event: KeyboardEvent): boolean {
  const { key = '', altKey, ctrlKey, metaKey } = event as Partial<KeyboardEvent>;
  if (isComposing(event) || key === ' ' || !isCharacter(key)) return false;
  // Not every browser reports AltGr, which Windows sends as Ctrl+Alt and a Mac as Option; a letter such as ą shows it too.
  const isThirdLevel = event.getModifierState('AltGraph') || (altKey && /(?![a-z])\p{sc=Latn}/iu.test(key));
  return !metaKey && (isThirdLevel || !(altKey || ctrlKey));
}

/** A script may send a key to the document itself, which counts as the body. */
function targetOf(event: Event): HTMLElement {
  const [target] = event.composedPath();
  return target instanceof HTMLElement ? target : document.body;
}

interface TypingHooks {
  readonly isPlaying: () => boolean;
  readonly takesPageKeys?: () => boolean;
}

/** Turns typing into `hangman-key` requests. */
export class TypingController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #hooks: TypingHooks;
  #document?: Document;
  /** When a character was last typed, unless the player has moved the focus since. */
  #typedAt?: number;

  constructor(host: ReactiveElement, hooks: TypingHooks) {
    this.#host = host;
    this.#hooks = hooks;
    host.addController(this);
    host.addEventListener('keydown', (event) => {
      this.#watchPhrase(event);
      this.#take(event);
    });
    // A Tab from outside shows only as it is released, and that is also when a space presses a button.
    host.addEventListener('keyup', (event) => this.#watchPhrase(event));
  }

  hostUpdated(): void {
    this.#listenTo(this.#hooks.takesPageKeys?.() && this.#host.isConnected ? this.#host.ownerDocument : undefined);
  }

  hostDisconnected(): void {
    this.#listenTo(undefined);
  }

  #listenTo(document: Document | undefined): void {
    if (document === this.#document) return;
    this.#document?.removeEventListener('keydown', this.#onPageKey);
    document?.addEventListener('keydown', this.#onPageKey);
    this.#document = document;
  }

  readonly #onPageKey = (event: KeyboardEvent): void => {
    const inAGame = event.composedPath().some((node) => (node as Partial<Element>).localName === this.#host.localName);
    if (!inAGame && this.#host.getClientRects().length) this.#take(event);
  };

  /** Keeps the space of a typed phrase from pressing whatever has the focus. */
  #watchPhrase(event: KeyboardEvent): void {
    if (NAVIGATION_KEY.test(event.key)) this.#typedAt = undefined;
    if (event.key !== ' ' || this.#typedAt === undefined) return;
    const target = targetOf(event);
    const isPhrase = target.matches('[part~=key]') || event.timeStamp - this.#typedAt < PHRASE_MS;
    if (isPhrase && !this.#keepsTyping(target)) event.preventDefault();
  }

  #isOwnSelect(target: HTMLElement): boolean {
    return target.localName === 'select' && target.getRootNode() === this.#host.shadowRoot;
  }

  #keepsTyping(target: HTMLElement): boolean {
    return target.isContentEditable || (target.matches(TEXT_FIELD) && !this.#isOwnSelect(target));
  }

  #take(event: KeyboardEvent): void {
    const target = targetOf(event);
    if (event.defaultPrevented || !typesCharacter(event) || this.#keepsTyping(target)) return;
    const isOnSelect = this.#isOwnSelect(target);
    // A digit picks a number of lives or letters. A letter would pick another language, and drop the round.
    if (isOnSelect && /\d/.test(event.key)) return;
    if (isOnSelect) event.preventDefault();
    this.#typedAt = event.timeStamp;
    if (!this.#hooks.isPlaying()) return;
    // Also keeps Firefox from opening its quick find.
    event.preventDefault();
    if (event.repeat) return;
    // The rest of the phrase, and the Enter after the round, belong to the game too.
    if (isOnSelect || target.matches('.tools button, .clues button') || event.currentTarget !== this.#host)
      this.#host.focus({ preventScroll: true });
    fire(this.#host, 'hangman-key', { letter: event.key });
  }
}
