import { Session, type GameState, type Mode, type Word } from 'hangman-elements';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { t } from '../player/text.js';
import { language } from '../text.js';

/**
 * A round that only shows its word. A tag that is handed it has the page's one way to show a picture and to choose a voice.
 * It is one of tiles, since only those bring neither a field nor advice on typing.
 */
function showing(word: Word, locale: string): Session {
  const mode: Mode = {
    name: 'show',
    isWaiting: () => true,
    view: (round): GameState => ({
      ...round,
      hint: word.hint,
      pattern: word.text,
      slots: Array.from(new Intl.Segmenter(locale).segment(word.text), ({ segment }) => ({ state: 'plain', text: segment })),
    }),
  };
  return new Session([word], { mode, locale, activity: 'tiles' });
}

/** Shows and says a word with its meaning. A panel of its own, though hidden, takes the board away from the tag. */
export function wordCard(word: Word, locale: string, onDone: () => void): TemplateResult {
  const others = word.accept?.join(' · ');
  return html`<style>
      .word-card { display: grid; gap: 0.5em; justify-items: center; }
      .word-card hangman-game { width: 100%; }
      .word-card hangman-game::part(tools), .word-card hangman-game::part(message) { display: none; }
      .word-card p { text-align: center; }
      .word-card .word { margin: 0; font-size: clamp(1.5em, 12vmin, 2.75em); font-weight: 700; line-height: 1.3; }
    </style>
    <div class="panel word-card">
      <hangman-game lang=${language()} hints="shown" speak="start" .session=${guard([word.id, word.text], () => showing(word, locale))}>
        <hangman-word hidden></hangman-word>
        <p class="word" lang=${locale} dir="auto" translate="no">${word.text}</p>
        ${word.note ? html`<p dir="auto">${word.note}</p>` : nothing}
        ${others ? html`<p lang=${locale} dir="auto" translate="no">${others}</p>` : nothing}
      </hangman-game>
      <button class="button primary" @click=${onDone}>${t('pupilWriteIt')}</button>
    </div>`;
}
