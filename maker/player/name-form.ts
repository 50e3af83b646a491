// Asks who is at the computer, before homework shows.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from './text.js';

const MAX_NAME_LENGTH = 30;

/** `isShared` says that others have played on this device. */
export function nameForm(isShared: boolean, onName: (name: string) => void): TemplateResult {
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
    <p id="name-why" class="quiet">${t('pupilNameWhy')} ${isShared ? t('pupilNameAgain') : nothing}</p>
    <button class="button primary">${t('pupilStart')}</button>
  </form>`;
}

export function welcomeBack(name: string, onContinue: () => void, onSomeoneElse: () => void): TemplateResult {
  return html`<div class="panel choices">
    <button class="button primary" @click=${onContinue}>${t('pupilContinueAs', { name })}</button>
    <button class="button" @click=${onSomeoneElse}>${t('pupilSomeoneElse')}</button>
  </div>`;
}
