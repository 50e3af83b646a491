import { DEFAULTS, MAX_TITLE_LENGTH, PAPERS, PICTURES, type Game } from '../format/game.js';
import { addOptions, INTERFACE_LANGUAGES, languageNames } from './choices.js';
import { byId } from './dom.js';
import type { Reading } from './reading.js';

const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

/** A number field may be empty, or hold anything, while it is being typed in. */
function whole({ valueAsNumber }: HTMLInputElement, max: number, otherwise: number): number {
  return Number.isNaN(valueAsNumber) ? otherwise : Math.min(Math.max(Math.round(valueAsNumber), 1), max);
}

export function gameFrom({ words, locale = 'en' }: Reading): Game {
  return {
    title: input('title').value.trim().slice(0, MAX_TITLE_LENGTH) || input('title').placeholder,
    lang: select('lang').value || locale,
    wordsLang: locale,
    lives: whole(input('lives'), 99, DEFAULTS.lives),
    rounds: whole(input('rounds'), words.length, words.length),
    picture: PICTURES.find((picture) => picture === select('picture').value) ?? DEFAULTS.picture,
    accent: input('accent').value,
    paper: PAPERS.find((paper) => paper === select('paper').value) ?? DEFAULTS.paper,
    words,
  };
}

export function setUpSettings(onChange: () => void): void {
  const swatches = [...byId('swatches', HTMLElement).querySelectorAll('button')];
  const update = (): void => {
    for (const swatch of swatches) swatch.setAttribute('aria-pressed', String(swatch.value === input('accent').value));
    onChange();
  };
  addOptions(select('lang'), languageNames(INTERFACE_LANGUAGES));
  input('title').maxLength = MAX_TITLE_LENGTH;
  byId('settings', HTMLElement).addEventListener('input', update);
  for (const swatch of swatches) {
    swatch.style.backgroundColor = swatch.value;
    swatch.addEventListener('click', () => {
      input('accent').value = swatch.value;
      update();
    });
  }
}
