import type { Session } from 'hangman-elements';
import 'hangman-elements/elements';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Game } from '../../game.js';
import { paint } from '../../player/colours.js';
import { forPupils, lookOf, newSession, sessionOptions } from '../../rules.js';
import { language } from '../../text.js';
import { View } from '../../view.js';
import { t } from '../text.js';

const RESTART_PAUSE_MS = 600;

/** The game as pupils will get it, but silent unless it is dictated. Its look follows at once; new words or rules restart it after a pause. */
class Preview extends View {
  @property({ attribute: false }) game!: Game;
  @state() private session?: Session;

  /** The words and rules of the session. */
  #playing?: string;
  #timer?: ReturnType<typeof setTimeout>;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('game')) return;
    clearTimeout(this.#timer);
    if (this.session) this.#timer = setTimeout(() => this.#follow(), RESTART_PAUSE_MS);
    else this.#follow();
  }

  protected override updated(): void {
    const board = this.querySelector<HTMLElement>('.preview-board');
    if (board) paint(board, this.game);
  }

  protected override render(): TemplateResult {
    const { game, session } = this;
    if (!session) return html`<p class="preview-empty note">${t('editNoPreview')}</p>`;
    const { picture, hints, reveals, speak, sounds } = lookOf(game);
    // With `end`, a word is spoken unasked only after its round, or where it has no other clue and could not be written.
    const speech = speak && sessionOptions(game).activity === 'spell' ? 'end' : undefined;
    return html`<div class="preview-board" role="group" aria-label=${t('editPreview')}>
        ${game.title.trim() ? html`<h3 dir="auto">${game.title}</h3>` : nothing}
        <hangman-game lang=${game.lang || language()} .session=${session} .picture=${picture} .hints=${hints} .reveals=${reveals} .speak=${speech}></hangman-game>
      </div>
      ${!speech && (speak || sounds) ? html`<p class="note">${t('editSilent')}</p>` : nothing}`;
  }

  #follow(): void {
    const game = forPupils(this.game);
    const playing = game && JSON.stringify([game.words, sessionOptions(game)]);
    if (playing === this.#playing) return;
    this.#playing = playing;
    // Learn is tried as spelling with lives, without its cards and the words that come back.
    this.session = game && newSession(game, { mode: undefined });
  }
}

customElements.define('maker-preview', Preview);
