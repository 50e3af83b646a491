import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { keyword } from '../../shared/attribute-values.js';
import type { WordAttributes } from '../../shared/word-attributes.js';

/** A button with a key. Letters are guesses, so the key is never one. */
export interface Command {
  readonly part: string;
  readonly label: string;
  readonly key?: string;
  readonly isOff?: boolean;
  readonly run: () => void;
}

function isTextField(target: EventTarget | undefined): boolean {
  return target instanceof HTMLElement && (target.isContentEditable || target.matches('input,textarea,select'));
}

function keyCap({ key }: Command): unknown {
  return key ? html`<kbd aria-hidden="true">${key === 'Backspace' ? '⌫' : key}</kbd>` : nothing;
}

/** Shows commands as buttons, and runs them by their keys. */
export class Commands implements ReactiveController {
  readonly #host: WordAttributes;
  readonly #offered: () => readonly Command[];
  #runs = 0;

  constructor(host: WordAttributes, offered: () => readonly Command[]) {
    this.#host = host;
    this.#offered = offered;
    host.addController(this);
  }

  hostConnected(): void {
    // While capturing, so that the board does not take a digit for a guess.
    this.#host.ownerDocument.addEventListener('keydown', this.#onKey, true);
    this.#host.addEventListener('keydown', this.#onKey, true);
  }

  hostDisconnected(): void {
    this.#host.ownerDocument.removeEventListener('keydown', this.#onKey, true);
    this.#host.removeEventListener('keydown', this.#onKey, true);
  }

  render(): TemplateResult {
    const buttons = this.#offered().map(
      (command) => html`<button
        type="button"
        part=${command.part}
        aria-keyshortcuts=${command.key ?? nothing}
        aria-disabled=${!!command.isOff}
        @click=${(): void => this.#run(command)}
      ><span>${command.label}</span>${keyCap(command)}</button>`,
    );
    // New buttons after each command, so that the press guard drops the second half of a double tap.
    return html`<div class="commands">${keyed(this.#runs, buttons)}</div>`;
  }

  #run({ isOff, run }: Command): void {
    if (isOff) return;
    this.#runs++;
    this.#host.requestUpdate();
    run();
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const host = this.#host;
    const command = this.#offered().find(({ key }) => key === event.key);
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || hasModifier || event.defaultPrevented || isTextField(event.composedPath()[0])) return;
    const takesPageKeys = keyword(host.keyScope) === 'page' && host.getClientRects().length > 0;
    if (event.currentTarget !== host && !takesPageKeys) return;
    event.preventDefault();
    if (!event.repeat) this.#run(command);
  };
}
