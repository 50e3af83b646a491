import { css, html, nothing, type TemplateResult } from 'lit';
import { isWordList } from '../../core/words/word-pool.js';
import type { SessionController } from '../game/controllers/session-controller.js';
import type { SettingsController } from '../game/controllers/settings-controller.js';
import type { GameAttributes } from '../game/game-attributes.js';
import { adoptStyles } from '../shared/adopt-styles.js';
import { isOn } from '../shared/attribute-values.js';
import { leaveQuestion } from '../shared/leave-question.js';
import { untilSurveyed } from '../shared/survey.js';
import type { LanguageController } from '../text/language-controller.js';
import { OwnList } from './own-list.js';
import { settingsSheet } from './settings-sheet.js';

const styles = css`
  .question {
    border-color: var(--accent);
    text-align: center;
  }
  .question h2 {
    font-size: 1.1em;
    outline: 0;
  }
`;

export interface GameParts {
  readonly settings: SettingsController;
  readonly language: LanguageController;
  readonly play: SessionController;
}

/** All that `controls` shows. The game imports nothing else from this folder, so a build can load it on first use. */
export class SettingsPanel {
  readonly #host: GameAttributes;
  readonly #parts: GameParts;
  readonly #ownList: OwnList;

  constructor(host: GameAttributes, parts: GameParts) {
    adoptStyles(host, styles);
    this.#host = host;
    this.#parts = parts;
    this.#ownList = new OwnList(host, parts.settings);
  }

  /** Shows how a file reads. The list in play stays until the player accepts the new one. */
  take(file: Blob): void {
    void this.#ownList.take(file);
  }

  render(): TemplateResult {
    const { settings, language, play } = this.#parts;
    const { t } = language;
    const leave = (): void => {
      if (settings.pending?.list) this.#ownList.settle();
      settings.confirm();
    };
    const stake = play.session?.atStake ?? 'round';
    const list = play.list.result;
    const progress = isOn(this.#host.daily) ? undefined : untilSurveyed(this.#host, list, t('loading'));
    const count = isWordList(list) && list.isSurveyed ? list.size : undefined;
    return settingsSheet({
      settings,
      language,
      // A wrong attribute would fail the sheet's queries too.
      source: play.error?.code === 'invalid-option' ? undefined : list,
      progress,
      question: html`<div aria-live="assertive">${settings.pending ? leaveQuestion(t, stake, { stay: settings.cancel, leave }) : nothing}</div>`,
      ownList: isOn(this.#host.daily) ? nothing : this.#ownList.render(count, t),
    });
  }
}
