import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button } from '../../controls.js';
import { language, LANGUAGES } from '../../text.js';
import { View } from '../../view.js';
import { checkField, selectField } from '../fields.js';
import type { List } from '../logic/edits.js';
import { loadVocabulary, wordsFor, type Pick, type Vocabulary } from '../logic/vocabulary.js';
import { languageOptions } from '../set-up/languages.js';
import { t } from '../text.js';

/** Starts a list from the ready-made vocabulary. It fires `maker-words` with the list, or with `null` on Cancel. */
class VocabularyPicker extends View {
  /** The language to offer first. */
  @property({ attribute: false }) wordsLang = 'en';
  @state() private choices: Partial<Pick> = {};

  readonly #vocabulary = new Task(this, { args: (): [] => [], task: loadVocabulary });

  protected override render(): TemplateResult {
    const cancel = button(t('editReadyCancel'), () => this.#finish(null));
    return html`<div class="offer stack" role="group" aria-label=${t('editReady')} tabindex="-1">
      ${this.#vocabulary.render({
        pending: () => html`<progress aria-label=${t('editReady')}></progress>`,
        error: () => html`<p class="problem" role="alert">${t('editReadyFailed')}</p><div class="row">${cancel}</div>`,
        complete: (vocabulary) => this.#renderChoices(vocabulary, cancel),
      })}
    </div>`;
  }

  protected override firstUpdated(): void {
    this.querySelector<HTMLElement>('[role=group]')?.focus();
  }

  get #pick(): Pick {
    const first = LANGUAGES.find((tag) => tag === this.wordsLang.split('-')[0]) ?? 'en';
    const pick = { language: first, hints: 'emoji', topics: [], isBasic: true, ...this.choices };
    return pick.hints === pick.language ? { ...pick, hints: 'emoji' } : pick;
  }

  #renderChoices(vocabulary: Vocabulary, cancel: TemplateResult): TemplateResult {
    const pick = this.#pick;
    const words = wordsFor(vocabulary, pick);
    const choose = (change: Partial<Pick>): void => void (this.choices = { ...this.choices, ...change });
    const languages = languageOptions(LANGUAGES, pick.language);
    const hints = [['emoji', t('editReadyPictures')] as const, ...languages.filter(([tag]) => tag !== pick.language)];
    const topics = vocabulary.topics.map(({ topic = '', [language()]: name = topic }) => {
      const others = pick.topics.filter((other) => other !== topic);
      const isOn = others.length < pick.topics.length;
      const toggle = (): void => choose({ topics: isOn ? others : [...others, topic] });
      const isEmpty = !isOn && !wordsFor(vocabulary, { ...pick, topics: [topic] }).length;
      return html`<button type="button" class="button ${isOn ? 'primary' : ''}" aria-pressed=${isOn} ?disabled=${isEmpty} @click=${toggle}>${name}</button>`;
    });
    const add = (): void =>
      this.#finish({ words, locale: pick.language, hintsLang: pick.hints === 'emoji' ? undefined : pick.hints });
    return html`<div class="settings">${selectField(t('editReadyLanguage'), languages, pick.language, (tag) => choose({ language: tag }))}
      ${selectField(t('editHint'), hints, pick.hints, (tag) => choose({ hints: tag }))}
      ${checkField(t('editReadyBasic'), pick.isBasic, (isBasic) => choose({ isBasic }))}</div>
      <div class="row topics" role="group" aria-label=${t('editCategory')}>${topics}</div>
      <p class="note">${t('editReadyNote')}</p>
      <div class="row">
        <button type="button" class="button primary" ?disabled=${!words.length} @click=${add}>${t('editReadyAdd', { count: words.length })}</button>
        ${cancel}
      </div>`;
  }

  #finish(detail: List | null): void {
    this.dispatchEvent(new CustomEvent('maker-words', { detail }));
  }
}

customElements.define('maker-vocabulary', VocabularyPicker);
