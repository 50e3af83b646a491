import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';

type Options = readonly (readonly [value: string, label: string])[];

/** Not templates, which take several times as long for a list with thousands of categories. */
function optionsOf(options: Options, chosen?: string): DocumentFragment {
  const fragment = new DocumentFragment();
  for (const [value, text] of options) fragment.append(new Option(text, value, false, value === chosen));
  return fragment;
}

/** A labelled `<select>`. With no option for `current`, it shows the first. */
export function select(label: string, options: Options, current: string, choose: (value: string) => void): TemplateResult {
  const [chosen] = options.find(([value]) => value.toLowerCase() === current.toLowerCase()) ?? options[0] ?? [];
  const onChange = (event: Event): void => choose((event.target as HTMLSelectElement).value);
  return html`<label>${label}<select .value=${live(chosen)} @change=${onChange}>${guard([options.join()], () => optionsOf(options, chosen))}</select></label>`;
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
