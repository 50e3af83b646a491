import { html, nothing, type CSSResult, type TemplateResult } from 'lit';
import { HangmanGame } from '../../../core/game/hangman-game.js';
import type { GameState } from '../../../core/game/types.js';
import { MAX_ENTRY_LENGTH } from '../../../core/text.js';
import { directionOf } from '../../../locales/message.js';
import { ARROW } from '../../game/views/solve-field.js';
import { neighbour } from '../../keyboard/arrows.js';
import { iconButton, onEnter } from '../../shared/controls.js';
import { fire } from '../../shared/events.js';
import { part } from '../../shared/parts.js';
import type { Extra, Stage, Step } from '../extra.js';
import { joined, lettersToOffer, shifted } from './letters.js';
import { spellingStyles } from './spelling.styles.js';

const difference = part('difference');

/** A tap on a button leaves the focus in the field, and so a phone's keyboard open. */
function keepFocus(event: Event): void {
  if ((event.target as Element).closest('button')) event.preventDefault();
}

function moveByArrow(event: KeyboardEvent): void {
  const row = event.currentTarget as HTMLElement;
  const target = neighbour([...row.querySelectorAll('button')], event.target as HTMLElement, event.key, row.dir as 'ltr' | 'rtl');
  if (target) event.preventDefault();
  target?.focus();
}

/** `activity="spell"`: the field where the word is written, and the correction at the end. */
export class Spelling implements Extra {
  readonly styles: CSSResult = spellingStyles;
  readonly #stage: Stage;
  #hasCopied = false;
  #wrongCopy?: string;
  #isShifted = false;
  /** Outlives the field, which a card replaces while the word cannot be heard. */
  #draft = '';

  constructor(stage: Stage) {
    this.#stage = stage;
    const write = (event: HTMLElementEventMap['hangman-key']): void => {
      if (!this.#round) return;
      event.stopImmediatePropagation();
      this.#insert(event.detail.letter);
      this.#input?.focus();
    };
    stage.host.addEventListener('hangman-key', write, { capture: true });
  }

  /** In practice, a word that was lost is written once correctly. */
  get holdsNext(): boolean {
    const round = this.#round;
    return !!round?.lostBy && round.lostBy !== 'giving-up' && round.maxLives > 1 && !this.#hasCopied;
  }

  onStep(step: Step): void {
    const { host } = this.#stage;
    const input = this.#input;
    // Only a try that counted empties the field.
    this.#draft = '';
    if (input) input.value = '';
    if (step !== 'start') return;
    this.#hasCopied = false;
    this.#wrongCopy = undefined;
    const page = host.ownerDocument;
    const isFree = page.hasFocus() && page.activeElement === page.body;
    if (isFree || host.matches(':focus-within')) input?.focus({ preventScroll: true });
  }

  field(): unknown {
    const { host, session } = this.#stage;
    const round = this.#round;
    if (!round) return nothing;
    return this.#renderField(round, (text) => {
      if (session()?.takesMoves !== false) fire(host, 'hangman-solve', { text });
    });
  }

  ending(): unknown {
    const { host, session } = this.#stage;
    const round = this.#round;
    if (!round?.answer || round.status === 'won') return nothing;
    const t = this.#stage.t();
    const { answer, locale } = round;
    const written = this.#wrongCopy ?? round.guesses.at(-1)?.text;
    const check = (text: string): void => {
      const copy = new HangmanGame(answer, { ...session()?.game?.save().options, activity: 'spell', locale });
      this.#hasCopied = copy.solve(text).outcome === 'hit';
      if (!this.#hasCopied) this.#wrongCopy = text;
      host.requestUpdate();
    };
    return html`<div aria-live="polite">${written && difference.value?.(written, answer, locale, t)}</div>
      ${this.holdsNext ? html`<p>${t('write')}</p>${this.#renderField(round, check)}` : nothing}`;
  }

  get #round(): GameState | undefined {
    const state = this.#stage.state();
    return state?.activity === 'spell' ? state : undefined;
  }

  get #input(): HTMLInputElement | null {
    return this.#stage.host.renderRoot.querySelector('.writing input');
  }

  #insert(letter: string): void {
    const input = this.#input;
    if (!input) return;
    const start = input.selectionStart ?? 0;
    const from = Math.max(0, start - 1);
    input.setRangeText(joined(input.value.slice(from, start), letter), from, input.selectionEnd ?? 0, 'end');
    this.#draft = input.value;
  }

  #renderField(round: GameState, onAnswer: (text: string) => void): TemplateResult {
    const dir = directionOf(round.keys[0]?.letter ?? '');
    const submit = (): void => {
      const text = this.#input?.value.trim();
      this.#input?.focus();
      if (text) onAnswer(text);
    };
    return html`<div class="writing ${round.maxLives > 1 ? '' : 'only-try'}" @mousedown=${keepFocus}>
      <div class="solve" part="solve">
        <input
          aria-label=${this.#stage.t()('write')}
          lang=${round.locale}
          dir=${dir}
          maxlength=${MAX_ENTRY_LENGTH}
          autocomplete="off"
          autocapitalize="off"
          autocorrect="off"
          spellcheck="false"
          writingsuggestions="false"
          enterkeyhint="go"
          value=${this.#draft}
          @input=${(): string => (this.#draft = this.#input?.value ?? '')}
          @keydown=${onEnter(submit)}
        />
        ${iconButton(this.#stage.t()('submit'), ARROW, submit)}
      </div>
      ${this.#renderKeys(round, dir)}
    </div>`;
  }

  #renderKeys(round: GameState, dir: string): unknown {
    const { host, t } = this.#stage;
    const letters = lettersToOffer(round);
    if (!letters.length) return nothing;
    const keys = letters.map((letter, index) => {
      const face = this.#isShifted ? shifted(letter, round.locale) : letter;
      const press = (): void => this.#insert(face);
      // A mark is shown on a dotted circle, since it cannot stand alone.
      return html`<button type="button" part="key unused" lang=${round.locale} tabindex=${index ? -1 : 0} @click=${press}>${face.replace(/^\p{M}/u, '◌$&')}</button>`;
    });
    const shift = (): void => {
      this.#isShifted = !this.#isShifted;
      host.requestUpdate();
    };
    const hasShift = letters.some((letter) => shifted(letter, round.locale) !== letter);
    return html`<div class="row" role="toolbar" aria-label=${t()('keys')} dir=${dir} @keydown=${moveByArrow}>
      ${keys}${hasShift ? html`<button type="button" tabindex="-1" aria-pressed=${this.#isShifted} @click=${shift}>⇧</button>` : nothing}
    </div>`;
  }
}
