import { escapeMarkup } from './escape.js';

/** A frame, since the editors of school sites tend to strip scripts. */
export function embedSnippet(title: string, address: string): string {
  return `<iframe title="${escapeMarkup(title)}" width="100%" height="640" style="border:0" src="${escapeMarkup(address)}"></iframe>`;
}
