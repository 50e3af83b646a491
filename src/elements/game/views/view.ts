import type { GameState } from '../../../core/game/types.js';
import type { LanguageController } from '../../text/language-controller.js';
import type { Translate } from '../../text/translate.js';
import type { MemoryController } from '../../shared/memory-controller.js';
import type { OwnListController } from '../controllers/own-list-controller.js';
import type { RoundController } from '../controllers/round-controller.js';
import type { ScreenController } from '../controllers/screen-controller.js';
import type { SettingsController } from '../controllers/settings-controller.js';
import type { GameAttributes } from '../game-attributes.js';
import type { GameRequest } from '../requests.js';

/** What the templates of `<hangman-game>` draw from. */
export interface View {
  readonly host: GameAttributes;
  readonly state?: GameState;
  /** Whether the host page holds the game. */
  readonly isHosted: boolean;
  readonly request: GameRequest;
  readonly t: Translate;
  readonly language: LanguageController;
  readonly screen: ScreenController;
  readonly round: RoundController;
  readonly memory: MemoryController;
  readonly settings: SettingsController;
  readonly ownList: OwnListController;
}
