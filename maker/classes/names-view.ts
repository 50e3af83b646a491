import { html, type TemplateResult } from 'lit';

export function namesView(names: readonly string[]): TemplateResult {
  return html`<ul class="classes-names">
    ${names.map((name) => html`<li><bdi>${name}</bdi></li>`)}
  </ul>`;
}
