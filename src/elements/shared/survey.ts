import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { finishInSlices } from '../../core/slices.js';
import type { WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';

/** For each list that is being read whole: how far that has come, and who waits for it. */
const surveys = new WeakMap<WordSource, { share: number; readonly hosts: Set<ReactiveElement> }>();

/** For a view that asks about the whole list. Gives a progress bar to show in its place, until the list has been read. */
export function untilSurveyed(host: ReactiveElement, source: WordSource | undefined, label: string): TemplateResult | undefined {
  if (!isWordList(source) || source.isSurveyed) return undefined;
  const survey = surveys.get(source) ?? { share: 0, hosts: new Set() };
  survey.hosts.add(host);
  if (!surveys.has(source)) {
    const show = (share: number): void => {
      survey.share = share;
      for (const waiting of survey.hosts) waiting.requestUpdate();
    };
    surveys.set(source, survey);
    void finishInSlices(source.survey(), show).then(() => {
      surveys.delete(source);
      show(1);
    });
  }
  return html`<progress aria-label=${label} value=${survey.share}></progress>`;
}
