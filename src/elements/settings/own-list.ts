import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SettingsController } from '../game/controllers/settings-controller.js';
import type { GameAttributes } from '../game/game-attributes.js';
import type { Settings } from '../game/requests.js';
import '../list-preview/tag/index.js';
import { given } from '../shared/attribute-values.js';
import { button } from '../shared/controls.js';
import { onFilePicked } from '../shared/form-controls.js';
import type { HangmanEventMap } from '../shared/events.js';
import { intoView } from '../shared/into-view.js';
import type { Translate } from '../text/translate.js';
import { listText } from './list-text.js';

/** A text area with much more than this makes the whole page slow. */
const MAX_EDITABLE_LENGTH = 200_000;

/** What was chosen for one list does not fit the next. An empty filter is "any", and `undefined` is the page's own. */
const filters = (value?: ''): Settings => ({ wordLength: value, category: value, difficulty: value });

/** The player's own list: typed, picked or dropped, and then looked over before it replaces anything. */
export class OwnList {
  readonly #host: GameAttributes;
  readonly #settings: SettingsController;
  /** What the preview shows. */
  #input?: Blob | string;
  /** Typed, but not yet in use. */
  #typed?: string;

  constructor(host: GameAttributes, settings: SettingsController) {
    this.#host = host;
    this.#settings = settings;
  }

  readonly take = async (input: Blob | string): Promise<void> => {
    this.#show(input);
    await this.#host.updateComplete;
    const preview = this.#host.shadowRoot?.querySelector('hangman-list-preview');
    await preview?.updateComplete;
    preview?.focus({ preventScroll: true });
  };

  /** Called when the pending settings are about to apply. Until then the preview stays, so that "Keep playing" loses nothing. */
  settle(): void {
    this.#typed = undefined;
    this.#input = undefined;
  }

  /** `count` is the number of words in play, once it is known. */
  render(count: number | undefined, t: Translate): TemplateResult {
    if (this.#input === undefined) return this.#renderFields(count, t);
    return html`<hangman-list-preview
      ?hidden=${!!this.#settings.pending?.list}
      .input=${this.#input}
      .alphabet=${this.#host.alphabet}
      .encoding=${this.#host.encoding}
      .wordsLang=${this.#host.wordsLang}
      @hangman-list=${this.#use}
      @hangman-cancel=${this.#cancel}
    ></hangman-list-preview>`;
  }

  #renderFields(count: number | undefined, t: Translate): TemplateResult {
    const { values, chosen, unstoredList } = this.#settings;
    const { list } = values;
    const kept = [list, chosen.list, chosen.spareList].find((text) => text && text.length <= MAX_EDITABLE_LENGTH);
    const text = (): string => this.#typed ?? kept ?? '';
    const onInput = (event: Event): void => {
      this.#typed = (event.target as HTMLTextAreaElement).value;
    };
    const reset = (): void => this.#settings.propose({ ...filters(), list: undefined, listLang: undefined });
    return html`${unstoredList ? html`<p class="sheet problem" role="alert" ${intoView()}>${t('listNotKept')}</p>` : nothing}
      <label>${t('ownList')}<textarea rows="4" dir="auto" .value=${live(text())} @input=${onInput}></textarea></label>
      ${list ? html`<p class="quiet" aria-live="polite">${count === undefined ? nothing : t('listCount', { count })}</p>` : nothing}
      <input type="file" hidden @change=${onFilePicked((file) => void this.take(file))} />
      <div class="row">
        ${button(t('useList'), () => void this.take(text()))} ${button(t('chooseFile'), () => this.#host.shadowRoot?.querySelector<HTMLElement>('[type=file]')?.click())}
        ${list ? button(t('resetList'), reset) : nothing}
      </div>`;
  }

  #show(input?: Blob | string): void {
    this.#input = input;
    this.#settings.cancel();
  }

  readonly #cancel = (event: Event): void => {
    event.stopPropagation();
    this.#show();
  };

  readonly #use = (event: HangmanEventMap['hangman-list']): void => {
    event.stopPropagation();
    const typed = typeof this.#input === 'string' ? this.#input : undefined;
    const list = listText(event.detail, typed, given(this.#host.alphabet));
    this.#settings.propose({ ...filters(''), list, listLang: event.detail.locale });
    if (!this.#settings.pending) this.settle();
  };
}
