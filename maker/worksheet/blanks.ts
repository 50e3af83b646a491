import { HangmanGame, type Slot } from 'hangman-elements';
import { html, type TemplateResult } from 'lit';
import { directionOf } from '../locales/message.js';
import type { Game, Row } from '../game.js';
import { hasClue } from './clue.js';

/** A word with no clue shows its first letter, so that it can be told from the others. */
export function slotsOf(row: Row, { wordsLang, accents }: Game, isKey: boolean): readonly Slot[] {
  const round = new HangmanGame(row.text, { locale: wordsLang, accents, given: hasClue(row) ? undefined : 'first' });
  if (isKey) {
    round.giveUp();
    return round.state.slots;
  }
  // A round gives a letter away in all its places.
  const { slots } = round.state;
  const first = slots.findIndex(({ state }) => state !== 'plain');
  return slots.map((slot, index) => (index === first || slot.state === 'plain' ? slot : { state: 'hidden' }));
}

function splitAtSpaces(slots: readonly Slot[]): Slot[][] {
  const runs: Slot[][] = [[]];
  for (const slot of slots) {
    if (slot.text === ' ') runs.push([]);
    else runs.at(-1)?.push(slot);
  }
  return runs;
}

/** Punctuation and digits stay running text, so that a number keeps its order among letters that run right to left. */
const box = ({ state, text, parts }: Slot): TemplateResult =>
  html`<span class=${state === 'plain' ? 'worksheet-plain' : 'worksheet-box'}>${text ?? parts?.join('') ?? '\u00a0'}</span>`;

export function blanks(row: Row, slots: readonly Slot[], lang: string): TemplateResult {
  const runs = splitAtSpaces(slots).map((run) => html`<span>${run.map(box)}</span>`);
  return html`<div class="worksheet-blanks" lang=${lang} dir=${directionOf(row.text)}>${runs}</div>`;
}
