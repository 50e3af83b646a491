import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { GameState, Key } from '../../core/game/types.js';
import { isCharacter } from '../../core/text.js';
import { keyword } from '../shared/attribute-values.js';
import type { KeyboardLayout } from '../shared/board.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { cssVariables } from '../shared/css-variables.js';
import { fire } from '../shared/events.js';
import { missing, part } from '../shared/parts.js';
import { Panel } from '../shared/panel.js';
import { TypingController } from '../shared/typing-controller.js';
import { capital } from '../text/describe.js';
import { directionOf } from '../../locales/message.js';
import { neighbour } from './arrows.js';
import { keyboardStyles } from './keyboard.styles.js';

const layouts = part('typingRows');
const tiles = part('placeTiles');

/** Keys in a row on a narrow, a middle and a wide board, where a script's chart has rows of its own. By its first key and the number of keys. */
const CHARTS: Readonly<Record<string, Readonly<Record<'narrow' | 'middle' | 'wide', number>>>> = {
  ㄱ24: { narrow: 7, middle: 7, wide: 14 },
  あ47: { narrow: 10, middle: 10, wide: 15 },
  अ44: { narrow: 9, middle: 11, wide: 11 },
  ก53: { narrow: 11, middle: 11, wide: 14 },
};

/**
 * A button for each letter. It is one tab stop; arrow keys move through it.
 *
 * @tag hangman-keyboard
 * @fires hangman-key - An unused key was pressed or, outside a game, a letter was typed. `detail.letter` is the letter.
 * @csspart key - One key. It is also one of the next three, as in `::part(key hit)`.
 * @csspart unused - A key that has not been tried.
 * @csspart hit - A key whose letter is in the word.
 * @csspart miss - A key whose letter is not.
 */
export class HangmanKeyboardElement extends Panel {
  static override styles: CSSResultGroup = [baseStyles, containerStyles, keyboardStyles];

  /** `alphabet` or `typing`. By default that of the game around it, else `alphabet`. */
  @property() keyboard?: KeyboardLayout;

  /** The key that Tab leads to. */
  #current = 0;
  /** For each place in the word, the tile that was last tapped for it. */
  readonly #taps: number[] = [];

  constructor() {
    super();
    // Inside a game, typing is the game's to take.
    new TypingController(this, { isPlaying: (): boolean => !this.board && this.state?.status === 'playing' });
  }

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(options);
  }

  /** @internal */
  protected override announce({ guesses, locale }: GameState): string {
    const last = guesses.at(-1);
    return last?.kind === 'letter' ? this.language.t(last.outcome, { letter: capital(last.text, locale) }) : '';
  }

  protected override renderRound(state: GameState, waiting: boolean): TemplateResult {
    // The field for spelling brings its own keys.
    if (state.activity === 'spell') return html``;
    const { t, locale } = this.language;
    const isTiles = !!state.activity;
    const name = `${state.keys[0]?.letter}${state.keys.length}`;
    // Phones type kana from the gojūon chart too.
    const isKana = name === 'あ47';
    const isTyping = !isKana && !isTiles && keyword(this.keyboard ?? this.board?.keyboard) === 'typing' && !missing.has(layouts);
    const arrange = isTyping ? layouts.value : undefined;
    const place = isTiles ? tiles.value : undefined;
    // No key is offered where it is about to move.
    const areBlank = waiting || (isTyping && !arrange) || (isTiles && !place && !missing.has(tiles));
    const keyOf = (letter: string): Key[] => state.keys.filter((key) => key.letter === letter);
    const rows = arrange
      ? arrange(
          state.keys.map(({ letter }) => letter),
          state.locale,
        ).map((row) => row.flatMap(keyOf))
      : [place?.(this, state, this.#taps) ?? state.keys];
    const keys = rows.flat();
    const dir = isTyping ? 'ltr' : directionOf(keys[0]?.letter ?? '');
    const current = keys[this.#current] ?? keys[0];
    const columns = (most: number): number =>
      arrange ? Math.max(...rows.map((row) => row.length)) : Math.ceil(keys.length / Math.ceil(keys.length / most));
    const chart = isTyping ? undefined : CHARTS[name];

    // A move changes one key, so the others are not drawn again.
    const hitText = t('hit', { letter: '' });
    const keepsCase = isTiles || this.board?.isLowerCase;
    const renderKey = (key: Key): TemplateResult => {
      if (areBlank) return html`<span class="key waiting"></span>`;
      const face = keepsCase ? key.letter : capital(key.letter, state.locale);
      // Not `disabled`, which would drop the focus to the page.
      const spent = key.state !== 'unused' || state.status !== 'playing';
      return html`<button
        part="key ${key.state}"
        type="button"
        class="key ${key.state}"
        value=${key.letter}
        lang=${key.state === 'unused' ? state.locale : locale}
        tabindex=${key === current ? 0 : -1}
        aria-disabled=${spent}
        aria-label=${key.state === 'unused' ? nothing : t(key.state, { letter: face })}
      >${face}</button>`;
    };

    return html`<div
      class="keys ${state.activity} ${chart ? 'chart' : ''} ${isKana ? 'kana' : ''}"
      role=${areBlank ? nothing : 'toolbar'}
      aria-label=${areBlank ? nothing : t('keys')}
      lang=${locale}
      dir=${dir}
      ${cssVariables(chart ?? { narrow: columns(keys.length > 28 ? 8 : 7), middle: columns(11), wide: columns(14) })}
      @focusin=${(event: Event): void => this.#onFocus(event)}
      @click=${(event: Event): void => this.#onClick(event)}
      @keydown=${(event: KeyboardEvent): void => this.#onKeydown(event, dir)}
    >${rows.map((row) => html`<div>${row.map((key) => guard([key.letter, key.state, key === current, areBlank, state.status, state.locale, hitText, keepsCase], () => renderKey(key)))}</div>`)}</div>`;
  }

  get #buttons(): HTMLButtonElement[] {
    return [...this.renderRoot.querySelectorAll('button')];
  }

  #onClick({ target }: Event): void {
    if (!(target instanceof HTMLButtonElement) || target.getAttribute('aria-disabled') !== 'false') return;
    this.#taps[this.state?.keys.filter(({ state }) => state === 'hit').length ?? 0] = this.#buttons.indexOf(target);
    fire(this, 'hangman-key', { letter: target.value });
  }

  #onFocus({ target }: Event): void {
    this.#current = this.#buttons.indexOf(target as HTMLButtonElement);
    this.requestUpdate();
  }

  #onKeydown(event: KeyboardEvent, dir: 'ltr' | 'rtl'): void {
    if (event.altKey || event.ctrlKey || event.metaKey || isCharacter(event.key)) return;
    const target = neighbour(this.#buttons, event.target as HTMLElement, event.key, dir);
    if (!target) return;
    event.preventDefault();
    target.focus();
  }
}
