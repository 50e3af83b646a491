import type { Word } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button } from '../../controls.js';
import { View } from '../../view.js';
import { t } from './text.js';

const languageOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

/** Some browsers have no speech at all. */
const synthesis = (globalThis as Partial<typeof globalThis>).speechSynthesis;

// A browser starts to load its voices when it is first asked for them.
synthesis?.getVoices();

/** Says one word to the class when it appears, and again on request. */
class Dictation extends View {
  @property({ attribute: false }) word!: Word;
  @property() locale = '';
  @state() private hasFailed = false;

  protected override willUpdate(): void {
    // A word's recording plays on each pupil's device.
    if (!this.hasUpdated && !this.word.audio) this.#say();
  }

  readonly #say = (): void => {
    const voices = synthesis?.getVoices().filter(({ lang }) => languageOf(lang) === languageOf(this.locale));
    this.hasFailed = !voices?.length;
    if (this.hasFailed) return;
    const utterance = new SpeechSynthesisUtterance(this.word.text);
    utterance.lang = this.locale;
    utterance.onerror = ({ error }): void => {
      // After a reload a browser stays silent until she presses something.
      this.hasFailed = !['canceled', 'interrupted', 'not-allowed'].includes(error);
    };
    if (synthesis?.speaking) synthesis.cancel();
    synthesis?.speak(utterance);
  };

  protected override render(): TemplateResult {
    const fallback = html`<details class="warning"><summary>${t('raceNoVoice')}</summary><bdi lang=${this.locale}>${this.word.text}</bdi></details>`;
    return html`${button(t('raceSay'), this.#say)} ${this.hasFailed ? fallback : nothing}`;
  }
}

customElements.define('maker-dictation', Dictation);
