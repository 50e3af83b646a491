import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export function button(label: unknown, action: () => void, part?: string, look?: 'primary'): TemplateResult {
  return html`<button type="button" class=${look ?? nothing} part=${part ?? nothing} @click=${action}>${label}</button>`;
}

export function primaryButton(label: unknown, action: () => void, part?: string): TemplateResult {
  return button(label, action, part, 'primary');
}

/** A square button that shows an SVG path. `expanded` is for one that opens something. */
export function iconButton(label: string, path: string, action: () => void, expanded?: boolean): TemplateResult {
  return html`<button type="button" class="round" aria-label=${label} title=${label} aria-expanded=${expanded ?? nothing} @click=${action}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>
  </button>`;
}

/** A labelled `<select>` of `[value, label]` pairs. */
export function select(
  label: string,
  options: readonly (readonly [string, string])[],
  current: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label>${label}<select @change=${(event: Event): void => choose((event.target as HTMLSelectElement).value)}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value.toLowerCase() === current.toLowerCase())}>${text}</option>`)}
  </select></label>`;
}

/** A key handler that submits a field on Enter. Fields are in no `<form>`, since a sandboxed frame blocks those. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Submitting may move the focus to a button, which this same key press must not reach.
    event.preventDefault();
    submit();
  };
}

/** A change handler for a file input. It clears the input, so that the same file, once mended, can be picked again. */
export function onFilePicked(take: (file: File) => void): (event: Event) => void {
  return (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) take(file);
    input.value = '';
  };
}

export interface Switch {
  readonly isOn: boolean;
  readonly set: (isOn: boolean) => void;
}

export function checkbox(label: string, { isOn, set }: Switch): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${live(isOn)} @change=${(): void => set(!isOn)} />${label}</label>`;
}
