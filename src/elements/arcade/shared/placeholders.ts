// What stands in a screen's place while it loads, or when it cannot.
import { html, nothing, type TemplateResult } from 'lit';
import { primaryButton } from '../../shared/controls.js';
import type { Job } from '../../shared/job.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import type { ArcadeTranslate } from '../text/types.js';

/** `share` is how much is done, where that is known. */
export function loading(t: ArcadeTranslate, share?: number): TemplateResult {
  return html`<p class="sheet placeholder" role="status">${t('loading')}<progress aria-hidden="true" value=${share ?? nothing}></progress></p>`;
}

export function problem(message: string, t: ArcadeTranslate, retry: () => void): TemplateResult {
  return html`<div class="sheet problem" part="error"><p role="alert">${message}</p><div class="row">${primaryButton(t('retry'), retry, 'retry')}</div></div>`;
}

/** `undefined` unless the job has failed. */
export function jobProblem(
  { failure, retry }: Pick<Job<[], unknown>, 'failure' | 'retry'>,
  t: ArcadeTranslate,
): TemplateResult | undefined {
  return failure && problem(describeError(asHangmanError(failure.error), t), t, retry);
}
