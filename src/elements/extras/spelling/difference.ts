import { diffArrays } from 'diff/lib/diff/array.js';
import { html, type TemplateResult } from 'lit';
import { graphemes } from '../../../core/text.js';
import type { Translate } from '../../text/translate.js';

/** What the player wrote, above the word. Her extra letters are struck out, and those that she left out are underlined. */
export function difference(written: string, answer: string, locale: string, t: Translate): TemplateResult {
  const lower = (text: string): string => text.toLocaleLowerCase(locale);
  // Capitals are marked only where they are the whole slip, since most games forgive them.
  const fold = lower(written) === lower(answer) ? String : lower;
  const [hers, right] = [graphemes(written), graphemes(answer)];
  const changes = diffArrays(hers.map(fold), right.map(fold));
  const line = (letters: string[], other: 'added' | 'removed'): TemplateResult => {
    const left = [...letters];
    const runs = changes
      .filter((change) => !change[other])
      .map(({ added, removed, count }) => {
        const text = left.splice(0, count).join('');
        return added ? html`<ins>${text}</ins>` : removed ? html`<del>${text}</del>` : text;
      });
    return html`<b lang=${locale} dir="auto" aria-hidden="true">${runs}</b>`;
  };
  // A misspelling often sounds like the word, so a screen reader gets both letter by letter.
  return html`<div part="difference">
    <span class="quiet">${t('youWrote')}</span>
    <span class="spoken">${hers.join(', ')}. ${t('answer', { word: right.join(', ') })}</span>
    ${line(hers, 'added')}${line(right, 'removed')}
  </div>`;
}
