import { html, nothing, type TemplateResult } from 'lit';

/** The parts of `<hangman-game>`, ready to be laid out. */
export interface Frame {
  readonly title: string;
  readonly locale: string;
  readonly dir: 'ltr' | 'rtl';
  /** Whether the page's own panels take the place of the default ones. */
  readonly isCustom: boolean;
  readonly clues: unknown;
  readonly message: unknown;
  /** Takes the keyboard's place. */
  readonly card?: unknown;
  readonly activity?: string;
  /** Where the word is written, in `spell`. */
  readonly field: unknown;
  /** Whether the word is hidden too. */
  readonly isCovered: boolean;
  readonly awaitsText: boolean;
  /** Shown above the keys while the game lacks the focus. */
  readonly typingHint?: string;
  readonly tools: unknown;
  readonly sheets: unknown;
  readonly spoken: unknown;
}

export function frame({
  title,
  locale,
  dir,
  isCustom,
  clues,
  message,
  card,
  activity,
  field,
  isCovered,
  awaitsText,
  typingHint,
  tools,
  sheets,
  spoken,
}: Frame): TemplateResult {
  const line = html`<p part="message" aria-hidden="true">${message}</p>`;
  return html`<div class="game ${activity} ${isCovered ? 'covered' : ''}" aria-busy=${awaitsText} role="group" aria-label=${title} lang=${locale} dir=${dir} tabindex=${isCustom ? 0 : -1} data-waiting>
    ${
      isCustom
        ? html`${clues}<slot></slot>${line}`
        : html`<div class="scene" part="scene">
          <hangman-health part="health" exportparts="picture,marker,lost"><slot name="picture" slot="picture"></slot></hangman-health>
          <div>${clues}<hangman-word exportparts="slot,hidden,found,given,missed,plain"></hangman-word>${line}</div>
        </div>`
    }
    <div class="stage">${typingHint && !card ? html`<small aria-hidden="true">${typingHint}</small>` : nothing}${isCustom ? nothing : html`<hangman-keyboard exportparts="key,unused,hit,miss" class=${card ? 'away' : ''}></hangman-keyboard>`}${field}${card}</div>
    <div class="tools" part="tools">${tools}</div>
    ${sheets}
    <div class="spoken" role="status">${spoken}</div>
  </div>`;
}
