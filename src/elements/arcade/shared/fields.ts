import { html, nothing, type TemplateResult } from 'lit';
import { checkName } from '../../../core/scores/players.js';
import { onEnter } from '../../shared/controls.js';

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly value?: string;
  readonly isEmail?: boolean;
  readonly isCode?: boolean;
  /** Whether the error below the fields is about this one. */
  readonly isWrong?: boolean;
  /** Whether the focus goes here when its screen appears. */
  readonly takesFocus?: boolean;
}

/** A text field that submits on Enter. */
export function field(
  { name, label, value = '', isEmail, isCode, isWrong, takesFocus }: Field,
  submit: () => void,
): TemplateResult {
  return html`<label>${label}<input
    name=${name}
    .value=${value}
    inputmode=${isEmail ? 'email' : isCode ? 'numeric' : nothing}
    autocomplete=${isEmail ? 'email' : isCode ? 'off' : 'nickname'}
    autocapitalize=${isEmail ? 'off' : 'words'}
    spellcheck="false"
    dir=${isEmail || isCode ? 'ltr' : nothing}
    aria-invalid=${isWrong ? 'true' : nothing}
    aria-describedby=${isWrong ? 'fault' : nothing}
    ?data-focus=${takesFocus}
    @keydown=${onEnter(submit)}
  /></label>`;
}

export function fault(message: string | false | undefined): TemplateResult {
  return html`<p id="fault" class="fault" role="alert">${message === false ? nothing : message}</p>`;
}

export function valueOf(root: ParentNode, name: string): string {
  return root.querySelector<HTMLInputElement>(`[name=${name}]:not([type=radio]),[name=${name}]:checked`)?.value ?? '';
}

/** A tidy name; `undefined` if it is not allowed. */
export function validName(text: string): string | undefined {
  try {
    return checkName(text);
  } catch {
    return undefined;
  }
}

/** The name in a field, or `fallback` if it is empty; `undefined` if it is not allowed. */
export function nameIn(root: ParentNode, name: string, fallback: string = ''): string | undefined {
  return validName(valueOf(root, name).trim() || fallback);
}
