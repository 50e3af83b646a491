import { html, type TemplateResult } from 'lit';

export const ARROW = 'M5 12h14m-6-6 6 6-6 6';
export const QUESTION = 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1';

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}
