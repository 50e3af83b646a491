import '../index.js';
import { define } from '../shared/define.js';
import { registerLocale } from '../text/translate.js';
import { HangmanCampaignElement } from './campaign/campaign-element.js';
import { HangmanDuelElement } from './duel/duel-element.js';
import { HangmanArcadeElement } from './hub/arcade-element.js';
import { HangmanScoreboardElement } from './scoreboard/scoreboard-element.js';
import { arcade } from '../../locales/en/arcade.js';

export { HangmanArcadeElement, HangmanCampaignElement, HangmanDuelElement, HangmanScoreboardElement };

registerLocale('en', arcade);

define('hangman-duel', HangmanDuelElement);
define('hangman-campaign', HangmanCampaignElement);
define('hangman-scoreboard', HangmanScoreboardElement);
define('hangman-arcade', HangmanArcadeElement);

declare global {
  interface HTMLElementTagNameMap {
    'hangman-arcade': HangmanArcadeElement;
    'hangman-duel': HangmanDuelElement;
    'hangman-campaign': HangmanCampaignElement;
    'hangman-scoreboard': HangmanScoreboardElement;
  }
}
