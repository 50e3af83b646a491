import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { button, primaryButton } from '../../../shared/controls.js';
import { fault, field, valueOf } from '../../shared/fields.js';
import { storeProblem } from '../../text/format.js';
import type { ArcadeTranslate } from '../../text/types.js';
import type { AccountController } from '../account-controller.js';
import type { Go } from '../navigation.js';

function newCodePanel(t: ArcadeTranslate, go: Go, code: string): TemplateResult {
  return html`<div class="panel centred">
    <h2 tabindex="-1" data-focus aria-describedby="code-note">${t('playerCode')} <bdi class="player-code" dir="ltr">${code}</bdi></h2>
    <p id="code-note">${t('playerCodeNote')}</p>
    ${primaryButton(t('onward'), () => go('menu'), 'submit')}
  </div>`;
}

/** One template for signing up and in, so that the email stays when the player is sent from one to the other. */
export function accountScreen(
  t: ArcadeTranslate,
  go: Go,
  { signing, usesCodes }: AccountController,
  screen: 'signUp' | 'signIn',
): TemplateResult {
  const { result, failure, isPending } = signing;
  if (result?.code) return newCodePanel(t, go, result.code);
  const asksCode = usesCodes && screen === 'signIn';
  const problem = failure && storeProblem(failure.error);
  const cause = asksCode && problem === 'emailUnknown' ? 'badPlayerCode' : problem;
  const other = screen === 'signUp' ? 'signIn' : 'signUp';
  const panel = createRef();
  const submit = (): void => {
    if (!panel.value || signing.isPending) return;
    const name = screen === 'signUp' ? valueOf(panel.value, 'name') : undefined;
    void signing.run([{ email: valueOf(panel.value, 'email'), name, code: valueOf(panel.value, 'code') }]);
  };
  return html`<div class="panel" ${ref(panel)}>
    <h2 tabindex="-1" data-focus>${t(screen)}</h2>
    ${screen === 'signUp' ? field({ name: 'name', label: t('name'), isWrong: cause === 'badName' }, submit) : nothing}
    ${field({ name: 'email', label: t('email'), isEmail: true, isWrong: !!cause && /email/i.test(cause) }, submit)}
    ${asksCode ? field({ name: 'code', label: t('playerCode'), isCode: true, isWrong: cause === 'badPlayerCode' }, submit) : nothing}
    ${fault(cause && t(cause))}
    <p class="quiet">${t(asksCode ? 'playerCodeNote' : 'emailNote')}</p>
    ${primaryButton(t(isPending ? 'loading' : screen), submit, 'submit')}
    <div class="row">${button(t(other), () => go(other))} ${button(t('asGuest'), () => go('play'))}</div>
  </div>`;
}
