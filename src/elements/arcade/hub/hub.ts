import type { ArcadeTranslate } from '../text/types.js';
import type { AccountController } from './account-controller.js';
import type { HangmanArcadeElement } from './arcade-element.js';
import type { BackupController } from './backup-controller.js';
import type { ClassicController } from './classic-controller.js';
import type { ArcadePreferences } from './preferences.js';
import type { ReaderController } from './reader-controller.js';

export type ScreenName =
  'menu' | 'signUp' | 'signIn' | 'play' | 'round' | 'duel' | 'campaign' | 'reader' | 'scores' | 'myPage' | 'help' | 'settings';

/** What the arcade's screens draw from. */
export interface Hub {
  readonly host: HangmanArcadeElement;
  readonly t: ArcadeTranslate;
  readonly go: (screen: ScreenName) => void;
  readonly account: AccountController;
  readonly classic: ClassicController;
  readonly reading: ReaderController;
  readonly backup: BackupController;
  readonly preferences: ArcadePreferences;
}
