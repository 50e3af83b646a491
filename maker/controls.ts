// The buttons that the maker's pages share.
import { html, nothing, type TemplateResult } from 'lit';

/** A click handler that ignores the second click of a double one. */
export function singleClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }): void => {
    if (detail < 2) act();
  };
}

export function button(label: string, onClick: (event: MouseEvent) => unknown): TemplateResult {
  return html`<button type="button" class="button" @click=${onClick}>${label}</button>`;
}

export function fileButton(label: string, take: (file: File) => unknown, accept?: string): TemplateResult {
  const open = ({ target }: Event): void => ((target as Element).nextElementSibling as HTMLElement).click();
  const onPick = ({ target }: Event): void => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    // Or the same file, corrected and picked again, would be no change.
    picker.value = '';
    if (file) take(file);
  };
  return html`${button(label, open)} <input type="file" accept=${accept ?? nothing} hidden @change=${onPick} />`;
}
