// One secret word, as a link.
import { DEFAULTS } from '../format/game.js';
import { linkTo } from '../outputs/link.js';
import { addOptions, languageNames, WORD_LANGUAGES } from './choices.js';
import { byId } from './dom.js';

function challengeLink(text: string, hint: string, lang: string): string | undefined {
  try {
    const words = [...new Hangman.WordList([{ text, hint }], { locale: lang })];
    return linkTo({ title: 'Can you guess my word?', lang, wordsLang: lang, rounds: 1, ...DEFAULTS, words });
  } catch (error) {
    if (error instanceof Hangman.HangmanError) return undefined;
    throw error;
  }
}

export function setUpChallenge(): void {
  const secret = byId('secret', HTMLInputElement);
  const language = byId('secret-lang', HTMLSelectElement);
  addOptions(language, languageNames(WORD_LANGUAGES));
  language.value = 'en';
  byId('challenge', HTMLElement).addEventListener('input', () => {
    const link = challengeLink(secret.value, byId('secret-hint', HTMLInputElement).value, language.value);
    byId('challenge-link', HTMLInputElement).value = link ?? '';
    byId('challenge-ready', HTMLElement).hidden = !link;
    byId('challenge-problem', HTMLElement).textContent = link || !secret.value.trim() ? '' : 'That has no letter to guess.';
  });
}
