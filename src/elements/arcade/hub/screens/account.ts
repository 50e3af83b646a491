import { html, nothing, type TemplateResult } from 'lit';
import { button, primaryButton } from '../../../shared/controls.js';
import { fault, field, valueOf } from '../../shared/fields.js';
import { storeProblem } from '../../text/format.js';
import type { Hub } from '../hub.js';

/** One template for both, so that the email stays when the player is sent from one to the other. */
export function accountScreen({ host, t, go, account }: Hub, screen: 'signUp' | 'signIn'): TemplateResult {
  const { failure, isPending } = account.signing;
  const cause = failure && storeProblem(failure.error);
  const other = screen === 'signUp' ? 'signIn' : 'signUp';
  const submit = (): void => {
    const name = screen === 'signUp' ? valueOf(host.renderRoot, 'name') : undefined;
    if (!isPending) account.sign(valueOf(host.renderRoot, 'email'), name, () => go('menu'));
  };
  return html`<div class="panel">
    <h2 tabindex="-1" data-focus>${t(screen)}</h2>
    ${screen === 'signUp' ? field({ name: 'name', label: t('name'), isWrong: cause === 'badName' }, submit) : nothing}
    ${field({ name: 'email', label: t('email'), isEmail: true, isWrong: !!cause && /email/i.test(cause) }, submit)} ${fault(cause && t(cause))}
    <p class="quiet">${t('emailNote')}</p>
    ${primaryButton(t(isPending ? 'loading' : screen), submit, 'submit')}
    <div class="row">${button(t(other), () => go(other))} ${button(t('asGuest'), () => go('play'))}</div>
  </div>`;
}
