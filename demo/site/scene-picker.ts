import type { HangmanGame } from '../../src/core/game/hangman-game.js';
import { PICTURES, type Picture } from '../../src/elements/health/scenes/names.js';
import { remember, siteChoices } from './storage.js';

const DEFAULT_PICTURE: Picture = 'snowman';

export const chosenPicture = (): Picture => PICTURES.find((name) => name === siteChoices().picture) ?? DEFAULT_PICTURE;

/** The gallows starts empty, so its little picture shows a later step. */
const MISSES_SHOWN: Partial<Record<Picture, string>> = { gallows: 'bcdefg' };

function thumbnail(picture: Picture, round: HangmanGame): HTMLElement {
  for (const letter of MISSES_SHOWN[picture] ?? '') round.guess(letter);
  return Object.assign(document.createElement('hangman-health'), { picture, state: round.state, inert: true });
}

/** Fills the picker with a radio button for each scene. */
export function showScenes(picker: HTMLElement, onPick: (picture: Picture) => void): void {
  for (const picture of PICTURES) {
    const radio = Object.assign(document.createElement('input'), { type: 'radio', name: 'picture', value: picture });
    radio.checked = picture === chosenPicture();
    radio.addEventListener('change', () => {
      remember({ picture });
      onPick(picture);
    });
    const name = Object.assign(document.createElement('span'), { className: 'unseen', textContent: picture });
    name.dataset.text = `scene${picture.charAt(0).toUpperCase()}${picture.slice(1)}`;
    const label = document.createElement('label');
    label.append(radio, name);
    if (picture !== 'none') label.append(thumbnail(picture, new Hangman.HangmanGame('a')));
    picker.append(label);
  }
}
