import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button, onFilePicked } from '../../shared/controls.js';
import type { Translate } from '../../text/translate.js';

export interface OwnListActions {
  readonly take: (input: File | string | undefined) => void;
  /** Absent while the page's list is in play. */
  readonly reset?: () => void;
}

export function ownListFields({ take, reset }: OwnListActions, t: Translate): TemplateResult {
  const text = createRef<HTMLTextAreaElement>();
  const file = createRef<HTMLInputElement>();
  return html`<label>${t('ownList')}<textarea rows="3" dir="auto" ${ref(text)}></textarea></label>
    <input type="file" hidden ${ref(file)} @change=${onFilePicked(take)} />
    <div class="row">
      ${button(t('useList'), () => take(text.value?.value))} ${button(t('chooseFile'), () => file.value?.click())}
      ${reset ? button(t('resetList'), reset) : nothing}
    </div>`;
}
