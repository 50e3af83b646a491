import { escapeMarkup } from './escape.js';

/** A frame, since the editors of school sites tend to strip scripts. A frame must be allowed to copy or share a hand-in. */
export function embedSnippet(title: string, address: string): string {
  return `<iframe title="${escapeMarkup(title)}" width="100%" height="640" style="border:0" allow="clipboard-write; web-share" src="${escapeMarkup(address)}"></iframe>`;
}
