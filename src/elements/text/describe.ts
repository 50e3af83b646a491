import type { GameState, Slot } from '../../core/game/types.js';
import { isCharacter, isCompound } from '../../core/text.js';
import type { Translate } from './translate.js';

/** A letter as its key shows it. ß and Georgian have no capitals in everyday use. */
export function capital(letter: string, locale: string): string {
  const upper = letter.toLocaleUpperCase(locale);
  return upper.length > letter.length || /\p{sc=Geor}/u.test(letter) ? letter : upper;
}

/** Whether a typed text is a letter. A Hangul syllable or a conjunct is a word, unless it has a key of its own. */
export function isLetter(text: string, state: GameState | null | undefined): boolean {
  return isCharacter(text) && (!isCompound(text) || !!state?.keys.some(({ letter }) => letter === text));
}

export function describeLives({ costs, lives }: GameState, t: Translate): string {
  return t(costs === 'guesses' ? 'guessesLeft' : 'livesLeft', { count: lives });
}

/** The letter count. A phrase can have that of each word too: "8 letters (3 + 5)". */
export function describeLength({ slots }: GameState, t: Translate, byWord?: boolean): string {
  const words =
    slots
      .map(({ state, text = 'x' }) => (state !== 'plain' || /\p{L}/u.test(text) ? 'x' : text === ' ' ? ' ' : ''))
      .join('')
      .match(/x+/g) ?? [];
  const total = t('letters', { count: words.join('').length });
  return byWord && words.length > 1 ? `${total} (${words.map((word) => word.length).join(' + ')})` : total;
}

/** The word spelled out for a screen reader, which would skip underscores. */
export function describePattern(state: GameState, t: Translate): string {
  const spell = ({ text, parts = [] }: Slot): string => {
    if (text === undefined) return [t('blank'), ...parts.filter(Boolean)].join(' ');
    return text === ' ' ? '/' : capital(text, state.locale);
  };
  const spelled = state.slots.map(spell);
  return `${describeLength(state, t, true)}: ${spelled.join(', ')}`;
}
