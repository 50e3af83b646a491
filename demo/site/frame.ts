// The script of each English page: the frame around it is in the player's language.
import { playerLanguage, translate } from './language.js';

for (const part of document.querySelectorAll<HTMLElement>('body > header nav, body > footer')) translate(part, playerLanguage());
