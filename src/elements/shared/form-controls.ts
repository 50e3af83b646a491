import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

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
