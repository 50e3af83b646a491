// Asks who is at the computer, before homework shows.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from './text.js';

const MAX_NAME_LENGTH = 30;

interface NameForm {
  /** The names of the class, to pick from. */
  readonly pupils?: readonly string[];
  /** Her name, where another pupil here has it already, or else empty. */
  readonly taken: string;
  /** Whether others have played on this device. */
  readonly isShared: boolean;
  readonly onName: (name: string) => void;
}

export function nameForm({ pupils = [], taken, isShared, onName }: NameForm): TemplateResult {
  const choices = [...new Set(pupils)].filter((name) => name !== taken && name.startsWith(taken));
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
    <div class="row names">
      ${choices.map((name) => html`<button type="button" class="button" dir="auto" @click=${(): void => onName(name)}>${name}</button>`)}
    </div>
    <input
      id="pupil"
      .value=${taken && `${taken} `}
      dir="auto"
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      aria-describedby="name-why"
      @input=${({ target }: Event): void => (target as HTMLInputElement).setCustomValidity('')}
    />
    <p id="name-why" class="quiet">${t(taken ? 'pupilNameInitial' : 'pupilNameWhy')} ${isShared && !taken ? t('pupilNameAgain') : nothing}</p>
    <button class="button primary">${t('pupilStart')}</button>
  </form>`;
}

/** The question takes the focus, so that a second press of Enter does not answer it. */
export function askNamesake(name: string, onSame: () => void, onOther: () => void): TemplateResult {
  return html`<div class="panel choices">
    <h2 tabindex="-1">${t('pupilNameKnown', { name })}</h2>
    <button class="button" @click=${onSame}>${t('pupilNameMine')}</button>
    <button class="button" @click=${onOther}>${t('pupilNameShared')}</button>
  </div>`;
}

export function welcomeBack(name: string, onContinue: () => void, onSomeoneElse: () => void): TemplateResult {
  return html`<div class="panel choices">
    <button class="button primary" @click=${onContinue}>${t('pupilContinueAs', { name })}</button>
    <button class="button" @click=${onSomeoneElse}>${t('pupilSomeoneElse')}</button>
  </div>`;
}
