// The form that brings a link, messages or a file to the app.
import { html, type TemplateResult } from 'lit';
import { fileButton } from '../controls.js';
import { t } from './text.js';

/** Has the app open a game, hand-ins or a backup. */
export function bring(detail: string | File): void {
  dispatchEvent(new CustomEvent('maker-open', { detail }));
}

function onSubmit(event: SubmitEvent): void {
  event.preventDefault();
  const field = (event.target as HTMLFormElement).querySelector('textarea');
  if (field?.value.trim()) bring(field.value.trim());
  else field?.focus();
}

export function openForm(): TemplateResult {
  return html`<form class="stack" @submit=${onSubmit}>
    <label>${t('openPasted')} <textarea rows="2" dir="auto" spellcheck="false" autocapitalize="off"></textarea></label>
    <div class="row"><button class="button">${t('openButton')}</button> ${fileButton(t('openFile'), bring)}</div>
    <p class="note">${t('openFileKinds')}</p>
  </form>`;
}
