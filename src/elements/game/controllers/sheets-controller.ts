import { nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../../core/game/types.js';
import type { GameParts, SettingsPanel } from '../../settings/panel.js';
import { isOn } from '../../shared/attribute-values.js';
import { iconButton } from '../../shared/controls.js';
import { part } from '../../shared/parts.js';
import type { GameAttributes } from '../game-attributes.js';
import { listenForFiles } from './file-drop.js';

const helpPart = part('helpSheet');
const settingsPart = part('SettingsPanel');

const ICONS = {
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.1',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
};

type Sheet = keyof typeof ICONS;

/** The help and the settings: their buttons, and whichever of them is open. */
export class SheetsController {
  readonly #host: GameAttributes;
  readonly #parts: GameParts;
  readonly #hasControls: () => boolean;
  #open?: Sheet;
  #isDrawn = false;
  #panel?: SettingsPanel;
  /** A file that was dropped on the game, until the settings are there to show it. */
  #dropped?: Blob;

  constructor(host: GameAttributes, parts: GameParts, hasControls: () => boolean) {
    this.#host = host;
    this.#parts = parts;
    this.#hasControls = hasControls;
    const takesFiles = (): boolean => hasControls() && !isOn(host.daily);
    listenForFiles(host, takesFiles, (file) => {
      this.#dropped = file;
      this.show('settings');
    });
  }

  get isOpen(): boolean {
    return this.#open === 'help' || (this.#open === 'settings' && this.#hasControls());
  }

  show(sheet: Sheet | undefined): void {
    this.#open = sheet;
    this.#isDrawn = false;
    // A change that was not confirmed goes with its question.
    this.#parts.settings.cancel();
  }

  renderButtons(): TemplateResult[] {
    const sheets: Sheet[] = this.#hasControls() ? ['help', 'settings'] : ['help'];
    return sheets.map((sheet) => {
      const isOpen = this.#open === sheet;
      return iconButton(this.#parts.language.t(sheet), ICONS[sheet], () => this.show(isOpen ? undefined : sheet), isOpen);
    });
  }

  render(state: GameState | undefined): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    // Both are sent for at once. The settings may be open already, as when they have changed the language.
    const code = (this.#open === 'help' ? helpPart : settingsPart).value;
    if ((this.#parts.language.awaitsLateText && !this.#isDrawn) || !code) return nothing;
    this.#isDrawn = true;
    return this.#open === 'help' ? (helpPart.value?.(this.#host, this.#parts, state) ?? nothing) : this.#renderSettings();
  }

  #renderSettings(): TemplateResult | typeof nothing {
    const Panel = settingsPart.value;
    if (!Panel) return nothing;
    this.#panel ??= new Panel(this.#host, this.#parts);
    if (this.#dropped) this.#panel.take(this.#dropped);
    this.#dropped = undefined;
    return this.#panel.render();
  }
}
