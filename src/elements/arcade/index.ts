import '../index.js';
import { define } from '../shared/define.js';
import { registerLocale } from '../text/translate.js';
import { HangmanCampaignElement } from './campaign/campaign-element.js';
import { HangmanDuelElement } from './duel/duel-element.js';
import { HangmanArcadeElement } from './hub/arcade-element.js';
import { HangmanScoreboardElement } from './scoreboard/scoreboard-element.js';
import { HangmanTeamsElement } from './teams/teams-element.js';
import { arcade } from '../../locales/en/arcade.js';
import { teams } from '../../locales/en/teams.js';

export { HangmanArcadeElement, HangmanCampaignElement, HangmanDuelElement, HangmanScoreboardElement, HangmanTeamsElement };

registerLocale('en', { ...arcade, ...teams });

define('hangman-duel', HangmanDuelElement);
define('hangman-campaign', HangmanCampaignElement);
define('hangman-scoreboard', HangmanScoreboardElement);
define('hangman-teams', HangmanTeamsElement);
define('hangman-arcade', HangmanArcadeElement);

declare global {
  interface HTMLElementTagNameMap {
    'hangman-arcade': HangmanArcadeElement;
    'hangman-duel': HangmanDuelElement;
    'hangman-campaign': HangmanCampaignElement;
    'hangman-scoreboard': HangmanScoreboardElement;
    'hangman-teams': HangmanTeamsElement;
  }
}
