import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { singleClick } from '../controls.js';
import { t } from '../homework/text.js';
import { library } from '../library/store.js';
import type { SchoolClass } from '../list.js';
import { View } from '../view.js';
import { withNames, withoutSpelling, withSpelling } from './pupils.js';

/** Each has a menu of the whole class, so the rest wait until these are joined. */
const UNLISTED_SHOWN = 10;
/** No pupil's name starts with a space. */
const NEW_PUPIL = ' new';

/** Joins the names that are not on a class's list to its pupils, and undoes that. */
class Spellings extends View {
  @property({ attribute: false }) schoolClass?: SchoolClass;
  @property({ attribute: false }) unlisted: readonly string[] = [];
  #hasFailed = false;

  protected override render(): TemplateResult {
    const joined = this.schoolClass?.pupils.flatMap(({ name, otherNames = [] }) => otherNames.map((other) => ({ name, other })));
    return html`<div class="classes-spellings" tabindex="-1">
      ${this.unlisted.length ? html`<h3>${t('classesUnlisted')}</h3>` : nothing}
      ${repeat(this.unlisted.slice(0, UNLISTED_SHOWN), String, (spelling) => this.#joinView(spelling))}
      <div class="results-news" aria-live="polite">
        ${repeat(
          joined ?? [],
          ({ other }) => other,
          ({ name, other }) => this.#joinedView(other, name),
        )}
        ${this.#hasFailed ? html`<p class="results-caution">${t('resultsNotKept')}</p>` : nothing}
      </div>
    </div>`;
  }

  #joinView(spelling: string): TemplateResult {
    const join = (event: SubmitEvent): void => {
      event.preventDefault();
      const name = (event.target as Element).querySelector('select')?.value ?? '';
      void this.#change((old) =>
        name === NEW_PUPIL
          ? withNames(old, [...old.pupils.map((pupil) => pupil.name), spelling])
          : withSpelling(old, spelling, name),
      );
    };
    return html`<form class="row" @submit=${join}>
      <label>
        ${t('classesWho', { name: spelling })}
        <select required>
          <option value=""></option>
          ${repeat(
            this.schoolClass?.pupils ?? [],
            ({ name }) => name,
            ({ name }) => html`<option value=${name}>${name}</option>`,
          )}
          <option value=${NEW_PUPIL}>${t('classesNewPupil')}</option>
        </select>
      </label>
      <button class="button">${t('classesJoin')}</button>
    </form>`;
  }

  #joinedView(other: string, name: string): TemplateResult {
    const text = t('classesJoined', { other, name });
    const undo = singleClick(() => this.#change((old) => withoutSpelling(old, other)));
    return html`<p class="results-soft classes-joined">
      ${text} <button type="button" class="inline" aria-label="${t('resultsUndo')}: ${text}" @click=${undo}>${t('resultsUndo')}</button>
    </p>`;
  }

  async #change(change: (old: SchoolClass) => SchoolClass): Promise<void> {
    if (!this.schoolClass) return;
    // The pressed button is about to go.
    this.querySelector<HTMLElement>('.classes-spellings')?.focus({ preventScroll: true });
    try {
      await library.updateClass(this.schoolClass.id, (old) => old && change(old));
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = true;
    }
    this.requestUpdate();
  }
}

customElements.define('maker-spellings', Spellings);
