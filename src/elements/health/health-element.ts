import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { invalidOption } from '../../core/checks.js';
import type { GameState } from '../../core/game/types.js';
import { keyword } from '../shared/attribute-values.js';
import { baseStyles } from '../shared/base.styles.js';
import { cssVariables } from '../shared/css-variables.js';
import { fire } from '../shared/events.js';
import { Panel } from '../shared/panel.js';
import { describeLives } from '../text/describe.js';
import { momentOf } from './drawing/moment.js';
import { healthStyles } from './health.styles.js';
import { SCENES } from './scenes/index.js';
import { PICTURES, type Picture } from './scenes/names.js';

const HEART = 'M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z';
const CROSS = 'M6 6l12 12M18 6 6 18';

/**
 * The lives left, as markers and a drawing.
 *
 * @tag hangman-health
 * @fires hangman-error - Its `picture` names no scene.
 * @slot picture - Replaces the drawing. It inherits `--hangman-used`, from 0 to 1.
 * @csspart picture - The drawing.
 * @csspart marker - One life. A used one is also `lost`.
 * @csspart lost - A used life.
 */
export class HangmanHealthElement extends Panel {
  static override styles: CSSResultGroup = [baseStyles, healthStyles];

  /** The name of a scene, or `none`. By default that of the game around it, else `gallows`. */
  @property() picture?: Picture;

  #hasOwnPicture = false;

  protected override willUpdate(changed: PropertyValues): void {
    // A picture that comes from the game is the game's to report.
    const picture = keyword(this.picture);
    if (changed.has('picture') && picture && !PICTURES.includes(picture)) {
      fire(this, 'hangman-error', { error: invalidOption('picture', picture, PICTURES.join(' or ')) });
    }
  }

  protected override renderRound(state: GameState, waiting: boolean): TemplateResult {
    const { t, locale, dir } = this.language;
    const { lives, maxLives } = state;
    const markers = Array.from({ length: maxLives }, (_, index) =>
      index < lives
        ? html`<svg part="marker" viewBox="0 0 24 24"><path d=${HEART}></path></svg>`
        : html`<svg part="marker lost" viewBox="0 0 24 24"><path d=${CROSS}></path></svg>`,
    );
    // Full rows of about the same length, so that a lone marker does not hang below the rest.
    const columns = Math.ceil(maxLives / Math.ceil(maxLives / (maxLives > 30 ? 17 : 10)));
    return html`<div class="health ${waiting ? 'waiting' : ''}" lang=${locale} dir=${dir} ?inert=${waiting}>
      <slot name="picture" part=${this.#hasOwnPicture ? 'picture' : nothing} @slotchange=${this.#onSlotChange} ${cssVariables({ 'hangman-used': (maxLives - lives) / maxLives })}></slot>
      ${this.#hasOwnPicture ? nothing : this.#renderScene(state)}
      <div class="meter">
        <div class="markers" aria-hidden="true" ${cssVariables({ columns })}>${markers}</div>
        <b>${describeLives(state, t)}</b>
      </div>
    </div>`;
  }

  #renderScene(state: GameState): unknown {
    const wanted = keyword(this.picture) ?? keyword(this.board?.picture);
    const name = PICTURES.find((picture) => picture === wanted) ?? 'gallows';
    if (name === 'none') return nothing;
    // A hit draws nothing again. An ending starts from new elements, so that its motions play.
    const { status, lives, maxLives } = state;
    const draw = SCENES[name].value;
    const scene = guard([draw, status, lives, maxLives], () => keyed(status, draw?.(momentOf(state))));
    return html`<svg part="picture" class=${name} viewBox="0 0 120 120" aria-hidden="true">${scene}</svg>`;
  }

  /** The scene cannot be the slot's fallback: a game hands on its own slot, which counts as content even when empty. */
  readonly #onSlotChange = ({ currentTarget }: Event): void => {
    this.#hasOwnPicture = (currentTarget as HTMLSlotElement).assignedElements({ flatten: true }).length > 0;
    this.requestUpdate();
  };
}
