// The parts of the end card that only a series or the word of the day has.
import { css, html, nothing, type TemplateResult } from 'lit';
import { shareLine } from '../../../core/modes/daily.js';
import { adoptStyles } from '../../shared/adopt-styles.js';
import { primaryButton } from '../../shared/controls.js';
import type { Translate } from '../../text/translate.js';
import { describeSummary, missedWords, offersPractice, type Ending } from './end-card.js';
import { wordClue } from './word-picture.js';

const styles = css`
  li {
    display: flex;
    gap: 0.7em;
    align-items: center;
    padding: 0.15em 0;
    text-align: start;
  }
  li :is(.picture, img) {
    font-size: 1.6em;
  }
  .summary {
    display: grid;
    gap: 0.7em;
    place-items: center;
    padding-top: 0.7em;
    border-top: 1px solid var(--line);
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
`;

function summary({ state, connection, again }: Ending, t: Translate): TemplateResult {
  const words = missedWords(connection).map(
    (word) => html`<li><b lang=${state.locale} dir="auto">${word.text}</b>${wordClue(word, t)}</li>`,
  );
  const practise = (): void => connection.send(() => connection.playable.practise?.(), again);
  return html`<div class="summary" part="summary">
    <h2>${describeSummary(connection, t)}</h2>
    ${words.length ? html`<p id="missed" class="quiet">${t('missedWords')}</p><ul aria-labelledby="missed">${words}</ul>` : nothing}
    ${offersPractice(connection) ? primaryButton(t('practise'), practise, 'practise') : nothing}
  </div>`;
}

function shareButton(line: string, { hasCopied, onCopied }: Ending, t: Translate): TemplateResult {
  const copy = async ({ target }: Event): Promise<void> => {
    const shown = (target as Element).closest('.card')?.querySelector('.line');
    try {
      await navigator.clipboard.writeText(line);
      onCopied();
    } catch {
      // Where the clipboard is closed, the line is selected for the player to copy.
      if (shown) getSelection()?.selectAllChildren(shown);
    }
  };
  return html`<button type="button" class="primary" part="share" @click=${copy}>${t(hasCopied ? 'copied' : 'share')}</button>`;
}

/** A series' summary, and the day's result with the button that copies it. */
export function resultViews(ending: Ending, t: Translate): Partial<Record<'summary' | 'line' | 'share', TemplateResult>> {
  const { host, state, connection } = ending;
  adoptStyles(host, styles);
  const day = connection.session?.label?.day;
  if (day === undefined) return connection.hasSummary ? { summary: summary(ending, t) } : {};
  const line = shareLine(t('title'), day, state);
  return { line: html`<p class="line" dir="auto">${line}</p>`, share: shareButton(line, ending, t) };
}
