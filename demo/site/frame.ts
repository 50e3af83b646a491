// The frame around a page is in the player's language, or follows a page that sets its own.
import { playerLanguage, translate } from './language.js';

const setsLanguage = !!document.querySelector('[data-sets-language]');

function translateFrame(): void {
  const language = setsLanguage ? document.documentElement.lang : playerLanguage();
  for (const part of document.querySelectorAll<HTMLElement>('body > header nav, body > footer')) translate(part, language);
}

translateFrame();
new MutationObserver(translateFrame).observe(document.documentElement, { attributeFilter: ['lang'] });
