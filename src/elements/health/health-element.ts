import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { GameState } from '../../core/game/types.js';
import { baseStyles } from '../shared/base.styles.js';
import type { Picture } from '../shared/board.js';
import { cssVariables } from '../shared/css-variables.js';
import { Panel } from '../shared/panel.js';
import { describeLives } from '../text/describe.js';
import { healthStyles } from './health.styles.js';
import { flower, gallows } from './pictures.js';

const HEART = 'M12 21C5 16 2 12.5 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 4-3 7.5-10 12.5z';
const CROSS = 'M6 6l12 12M18 6 6 18';

/**
 * The lives left, as markers and a drawing.
 *
 * @tag hangman-health
 * @csspart picture - The drawing.
 * @csspart marker - One life. A used one is also `lost`.
 * @csspart lost - A used life.
 */
export class HangmanHealthElement extends Panel {
  static override styles: CSSResultGroup = [baseStyles, healthStyles];

  /** `gallows`, `flower` or `none`. By default that of the game around it, else `gallows`. */
  @property() picture?: Picture;

  protected override renderRound(state: GameState, waiting: boolean): TemplateResult {
    const { t, locale, dir } = this.language;
    const { lives, maxLives } = state;
    const picture = (this.picture ?? this.board?.picture)?.toLowerCase();
    const markers = Array.from({ length: maxLives }, (_, index) =>
      index < lives
        ? html`<svg part="marker" viewBox="0 0 24 24"><path d=${HEART}></path></svg>`
        : html`<svg part="marker lost" viewBox="0 0 24 24"><path d=${CROSS}></path></svg>`,
    );
    // Full rows of about the same length, so that a lone marker does not hang below the rest.
    const columns = Math.ceil(maxLives / Math.ceil(maxLives / (maxLives > 30 ? 17 : 10)));
    return html`<div class="health ${waiting ? 'waiting' : ''}" lang=${locale} dir=${dir} ?inert=${waiting}>
      ${picture === 'none' ? nothing : html`<svg part="picture" viewBox="0 0 120 116" aria-hidden="true">${(picture === 'flower' ? flower : gallows)(state)}</svg>`}
      <div class="meter">
        <div class="markers" aria-hidden="true" ${cssVariables({ columns })}>${markers}</div>
        <b>${describeLives(state, t)}</b> <span class="quiet">${t('used', { count: maxLives - lives })}</span>
      </div>
    </div>`;
  }
}
