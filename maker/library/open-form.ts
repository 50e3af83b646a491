// The controls that bring a link, messages or a file to the app, as a `maker-open` event.
import { html, type TemplateResult } from 'lit';
import { t } from './text.js';

function bring(from: Element, detail: string | File): void {
  from.dispatchEvent(new CustomEvent('maker-open', { detail, bubbles: true }));
}

function onPick({ target }: Event): void {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  if (file) bring(input, file);
  // Or the same file could not be picked again.
  input.value = '';
}

function onSubmit(event: SubmitEvent): void {
  event.preventDefault();
  const field = (event.target as HTMLFormElement).querySelector('textarea');
  if (field?.value.trim()) bring(field, field.value.trim());
  else field?.focus();
}

export function fileButton(label: string): TemplateResult {
  const choose = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLInputElement).click();
  return html`<button class="button" type="button" @click=${choose}>${label}</button>
    <input type="file" hidden @change=${onPick} />`;
}

export function openForm(): TemplateResult {
  return html`<form class="stack" @submit=${onSubmit}>
    <label>${t('openPasted')} <textarea rows="2" dir="auto" spellcheck="false" autocapitalize="off"></textarea></label>
    <div class="row"><button class="button">${t('openButton')}</button> ${fileButton(t('openFile'))}</div>
    <p class="note">${t('openFileKinds')}</p>
  </form>`;
}
