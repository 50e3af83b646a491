import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button, primaryButton } from '../../../shared/controls.js';
import { fault, field, valueOf } from '../../shared/fields.js';
import { storeProblem } from '../../text/format.js';
import type { ArcadeTranslate } from '../../text/types.js';
import type { AccountController } from '../account-controller.js';
import type { Go } from '../navigation.js';

/** One template for both, so that the email stays when the player is sent from one to the other. */
export function accountScreen(
  t: ArcadeTranslate,
  go: Go,
  { signing }: AccountController,
  screen: 'signUp' | 'signIn',
): TemplateResult {
  const { failure, isPending } = signing;
  const cause = failure && storeProblem(failure.error);
  const other = screen === 'signUp' ? 'signIn' : 'signUp';
  const panel = createRef();
  const submit = (): void => {
    if (!panel.value || signing.isPending) return;
    const name = screen === 'signUp' ? valueOf(panel.value, 'name') : undefined;
    void signing.run([{ email: valueOf(panel.value, 'email'), name }]);
  };
  return html`<div class="panel" ${ref(panel)}>
    <h2 tabindex="-1" data-focus>${t(screen)}</h2>
    ${screen === 'signUp' ? field({ name: 'name', label: t('name'), isWrong: cause === 'badName' }, submit) : nothing}
    ${field({ name: 'email', label: t('email'), isEmail: true, isWrong: !!cause && /email/i.test(cause) }, submit)} ${fault(cause && t(cause))}
    <p class="quiet">${t('emailNote')}</p>
    ${primaryButton(t(isPending ? 'loading' : screen), submit, 'submit')}
    <div class="row">${button(t(other), () => go(other))} ${button(t('asGuest'), () => go('play'))}</div>
  </div>`;
}
