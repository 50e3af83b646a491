import { html, type TemplateResult } from 'lit';
import { MAX_NAME_LENGTH } from './desk.js';
import { t } from './text.js';

export function nameForm(onName: (name: string) => void): TemplateResult {
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = (event.target as HTMLFormElement).elements.namedItem('pupil') as HTMLInputElement;
    const name = field.value.replace(/\s+/g, ' ').trim().normalize();
    if (name) return onName(name);
    field.setCustomValidity(t('pupilNameNeeded'));
    field.reportValidity();
  };
  // Not the browser's own check, which speaks the browser's language and lets spaces pass.
  return html`<form class="panel" novalidate @submit=${submit}>
    <label for="pupil">${t('pupilName')}</label>
    <input
      id="pupil"
      dir="auto"
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      aria-describedby="name-why"
      @input=${({ target }: Event): void => (target as HTMLInputElement).setCustomValidity('')}
    />
    <p id="name-why" class="quiet">${t('pupilNameWhy')}</p>
    <button class="button primary">${t('pupilStart')}</button>
  </form>`;
}
