import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Word } from '../../../core/word.js';
import { isEmoji, safeAddress } from '../../shared/address.js';
import type { Translate } from '../../text/translate.js';

/** Its box stays, so that nothing moves. */
function hideBroken({ target }: Event): void {
  (target as Element).classList.add('broken');
}

/** A word's image, if it has one that may be shown. Its text alternative never names it, since that is the answer. */
export function wordPicture({ image }: Pick<Word, 'image'>, t: Translate): TemplateResult | undefined {
  if (image && isEmoji(image))
    return html`<span class="picture" part="image" role="img" aria-label=${t('imageClue')}>${image}</span>`;
  const src = safeAddress(image, 'image');
  if (!src) return undefined;
  return html`${keyed(src, html`<img part="image" alt=${t('imageClue')} referrerpolicy="no-referrer" src=${src} @error=${hideBroken} />`)}`;
}

/** A word's picture and hint, side by side. */
export function wordClue(word: Pick<Word, 'image' | 'hint'>, t: Translate): TemplateResult | undefined {
  const { hint } = word;
  const picture = wordPicture(word, t);
  if (!hint && !picture) return undefined;
  return html`${picture}${hint ? html`<p part="hint" class=${isEmoji(hint) ? 'picture' : ''} dir="auto">${hint}</p>` : nothing}`;
}
