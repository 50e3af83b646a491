import type { ReactiveController, ReactiveElement } from 'lit';
import { isCharacter } from '../../../core/text.js';
import { fire } from '../../shared/events.js';

const TEXT_FIELD = 'textarea,select,input:not([type=checkbox],[type=radio],[type=button],[type=submit],[type=range],[type=file])';

/** Whether a key press types a character, as opposed to a shortcut, a named key or part of a composition. */
function typesCharacter(event: KeyboardEvent): boolean {
  const { key = '', altKey, ctrlKey, metaKey } = event as Partial<KeyboardEvent>;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- the only sign of a composition's first and last key
  if (event.isComposing || event.keyCode === 229 || key === ' ' || !isCharacter(key)) return false;
  // Not every browser reports AltGr, which Windows sends as Ctrl+Alt and a Mac as Option; a letter such as ą shows it too.
  const isThirdLevel = event.getModifierState('AltGraph') || (altKey && /(?![a-z])\p{sc=Latn}/iu.test(key));
  return !metaKey && (isThirdLevel || !(altKey || ctrlKey));
}

interface TypingHooks {
  readonly isPlaying: () => boolean;
  readonly takesPageKeys: () => boolean;
}

/** Turns typing into `hangman-key` requests. */
export class TypingController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #hooks: TypingHooks;
  #document?: Document;

  constructor(host: ReactiveElement, hooks: TypingHooks) {
    this.#host = host;
    this.#hooks = hooks;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#take(event));
  }

  hostUpdated(): void {
    this.#listenTo(this.#hooks.takesPageKeys() && this.#host.isConnected ? this.#host.ownerDocument : undefined);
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

  #take(event: KeyboardEvent): void {
    const [target] = event.composedPath();
    const inTextField = target instanceof HTMLElement && (target.isContentEditable || target.matches(TEXT_FIELD));
    if (inTextField || event.defaultPrevented || !this.#hooks.isPlaying() || !typesCharacter(event)) return;
    // Also keeps Firefox from opening its quick find.
    event.preventDefault();
    if (!event.repeat) fire(this.#host, 'hangman-key', { letter: event.key });
  }
}
