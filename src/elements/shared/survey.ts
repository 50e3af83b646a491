import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { finishInSlices } from '../../core/slices.js';
import type { WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';
import { SharedProgress } from './shared-progress.js';

/** The lists that are being read whole. */
const surveys = new WeakMap<WordSource, SharedProgress>();

/** For a view that asks about the whole list. Gives a progress bar to show in its place, until the list has been read. */
export function untilSurveyed(host: ReactiveElement, source: WordSource | undefined, label: string): TemplateResult | undefined {
  if (!isWordList(source) || source.isSurveyed) return undefined;
  const survey = surveys.get(source) ?? new SharedProgress();
  survey.waiting.add(host);
  if (!surveys.has(source)) {
    surveys.set(source, survey);
    void finishInSlices(source.survey(), survey.show).then(() => {
      surveys.delete(source);
      survey.finish();
    });
  }
  return html`<progress aria-label=${label} value=${survey.share}></progress>`;
}
