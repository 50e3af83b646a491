import { html, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { Session } from '../../../core/modes/session.js';
import { MAX_ENTRY_LENGTH } from '../../../core/text.js';
import { fire } from '../../shared/events.js';
import { iconButton, onEnter } from '../../shared/controls.js';
import { isLetter } from '../../text/describe.js';
import type { Translate } from '../../text/translate.js';

export const ARROW = 'M5 12h14m-6-6 6 6-6 6';

/** Where the whole word is tried. */
export function solveField(
  host: HTMLElement & { readonly state?: GameState | null },
  isPlaying: boolean,
  session: Session | undefined,
  t: Translate,
): TemplateResult {
  const submit = (): void => {
    const input = host.shadowRoot?.querySelector<HTMLInputElement>('.solve input');
    const text = input?.value.trim();
    // A word that cannot be played yet stays in the field.
    if (!input || !text || session?.takesMoves === false) return input?.focus();
    input.value = '';
    // One letter is a guess: this is the way in for a letter that must be composed.
    if (isLetter(text, host.state)) fire(host, 'hangman-key', { letter: text });
    else fire(host, 'hangman-solve', { text });
  };
  return html`<div class="solve ${isPlaying ? '' : 'away'}" part="solve" ?inert=${!isPlaying}>
    <input
      placeholder=${t('solve')}
      aria-label=${t('solve')}
      maxlength=${MAX_ENTRY_LENGTH}
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      @keydown=${onEnter(submit)}
    />
    ${iconButton(t('submit'), ARROW, submit)}
  </div>`;
}
