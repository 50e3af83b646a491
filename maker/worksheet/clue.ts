// What stands for a word on paper: its picture and its hint.
import { HangmanGame } from 'hangman-elements';
import { html, type TemplateResult } from 'lit';
import { isEmoji } from '../editor/logic/pictures.js';
import type { Game, Row } from '../game.js';
import { pictureAddress } from '../picture-address.js';

/** An emoji, or an address that the pupil's game would load. */
export const hasPicture = ({ image = '' }: Row): boolean => isEmoji(image) || !!pictureAddress(image);

export const hasClue = (row: Row): boolean => !!row.hint?.trim() || hasPicture(row);

/** The hint, or else the category, with `_` where it holds the word. */
export function clueOf(row: Row, { wordsLang }: Game): string | undefined {
  return new HangmanGame({ ...row, hint: row.hint?.trim() || row.category }, { locale: wordsLang }).state.hint;
}

export function picture({ image = '' }: Row): TemplateResult {
  const address = pictureAddress(image);
  const shown = isEmoji(image) ? image : address && html`<img alt="" referrerpolicy="no-referrer" src=${address} />`;
  return html`<div class="worksheet-picture">${shown}</div>`;
}
