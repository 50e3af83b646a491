import { html, nothing, type TemplateResult } from 'lit';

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

/** Whether a key belongs to an input method. Safari ends the composition before its Enter, which only the code 229 marks. */
// eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing has taken its place
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** A key handler that submits a field on Enter. Fields are in no `<form>`, since a sandboxed frame blocks those. */
export function onEnter(submit: () => void): (event: KeyboardEvent) => void {
  return (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event)) return;
    // Submitting may move the focus to a button, which this same key press must not reach.
    event.preventDefault();
    submit();
  };
}
