// Look, cover, write, check: each word stands at the edge, where a hand or a fold hides it.
import { html, type TemplateResult } from 'lit';
import { head, type Sheet } from './sheet.js';

/** As many tries as a child's handwriting has room for, by the letters of the longest word. */
function triesFor(letters: number): number {
  if (letters <= 8) return 3;
  return letters <= 14 ? 2 : 1;
}

export function coverSheet(sheet: Sheet): TemplateResult {
  const { game, say } = sheet;
  const tries = Array.from({ length: triesFor(Math.max(...game.words.map(({ text }) => text.length))) });
  return html`${head(sheet, say('paperCover'))}
    <table class="worksheet-cover">
      <thead>
        <tr>
          <th>${say('worksheetLook')}</th>
          ${tries.map(() => html`<th><span><span>${say('worksheetWrite')}</span> <span>${say('worksheetCheck')}</span></span></th>`)}
        </tr>
      </thead>
      <tbody>
        ${game.words.map(
          ({ text }) => html`<tr>
            <th><bdi lang=${game.wordsLang}>${text}</bdi></th>
            ${tries.map(() => html`<td><span class="worksheet-tick"></span></td>`)}
          </tr>`,
        )}
      </tbody>
    </table>`;
}
