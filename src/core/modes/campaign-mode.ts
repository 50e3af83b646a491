import { checkChoice } from '../checks.js';
import { HangmanError } from '../errors.js';
import { HangmanGame } from '../game/hangman-game.js';
import { MAX_LIVES } from '../game/round.js';
import { countBlanks, countLetters } from '../text.js';
import { toWord, type Word, type WordQuery, type WordSource } from '../word.js';
import type { CheckedCampaign, Perk } from './campaign-data.js';
import type { PlayOptions } from './mode-setup.js';
import type { Deal, Mode } from './mode.js';

/** A source that is no list may repeat itself, or ignore the length. */
const MAX_DRAWS = 50;

/** A way to count a word's letters: the lengths to ask a source for, and the check of what it gives. */
type Measure = (letters: number) => { readonly query: WordQuery; readonly fits: (text: string) => boolean };

const byBlanks: Measure = (letters) => ({
  query: { minLength: letters, maxLength: letters },
  fits: (text) => countBlanks(text) === letters || countLetters(text) === letters,
});

/** A Korean blank is a syllable of two or three letters, and few words have more than four blanks. */
const byJamo: Measure = (letters) => ({
  query: { minLength: Math.ceil(letters / 3), maxLength: Math.ceil(letters / 2) },
  fits: (text) => /\p{sc=Hangul}/u.test(text) && countLetters(text.normalize('NFD')) === letters,
});

const isNoMatch = (error: unknown): boolean => (error as Partial<HangmanError> | undefined)?.code === 'no-match';

async function drawWord(
  source: WordSource,
  letters: number,
  measure: Measure,
  taken: readonly Word[],
  signal?: AbortSignal,
): Promise<Word> {
  const { query, fits } = measure(letters);
  try {
    for (let draws = 0; draws < MAX_DRAWS; draws++) {
      const word = toWord(await source.next(query, signal));
      signal?.throwIfAborted();
      if (fits(word.text) && !taken.some(({ text }) => text.toLowerCase() === word.text.toLowerCase())) return word;
    }
  } catch (error) {
    if (!isNoMatch(error)) throw error;
  }
  const message = `The campaign needs a word of ${letters} letters that the list lacks. Add one, or use another list.`;
  throw new HangmanError('no-match', message, { subject: String(letters) });
}

export function perkOf({ perks }: CheckedCampaign, id: unknown): Perk {
  const known = checkChoice('perk', id, Object.keys(perks));
  return (known === undefined ? undefined : perks[known]) ?? {};
}

/** An unplayable word must not wait for its level to throw. */
export function checkPlayable(words: readonly Word[], { locale, alphabet, accents }: PlayOptions): readonly Word[] {
  for (const word of words) new HangmanGame(word, { locale, alphabet, accents });
  return words;
}

/** Draws every level's word, so that a list which lacks a length is refused with `no-match` before play. */
export async function planWords(
  options: PlayOptions,
  data: CheckedCampaign,
  perk: Perk,
  signal?: AbortSignal,
): Promise<readonly Word[]> {
  const plan = async (measure: Measure): Promise<readonly Word[]> => {
    const words: Word[] = [];
    for (const { letters } of data.levels) {
      words.push(await drawWord(options.source, Math.max(1, letters + (perk.letters ?? 0)), measure, words, signal));
    }
    return checkPlayable(words, options);
  };
  return plan(byBlanks).catch((error: unknown) => {
    if (!isNoMatch(error)) throw error;
    return plan(byJamo).catch((second: unknown) => {
      throw isNoMatch(second) ? error : second;
    });
  });
}

export interface CampaignMode extends Mode {
  /** The words are planned, so a level needs no waiting for. */
  deal(results: readonly unknown[]): Deal;
}

/** Every guess costs one, and a lost level ends the run. */
export function campaignMode({ levels }: CheckedCampaign, { guesses = 0, reveals }: Perk, words: readonly Word[]): CampaignMode {
  return {
    name: 'campaign',
    total: levels.length,
    deal({ length: done }: readonly unknown[]): Deal {
      const lives = Math.min(MAX_LIVES, Math.max(1, (levels[done]?.guesses ?? 0) + guesses));
      return { word: words[done] ?? '', rules: { lives, costs: 'guesses' }, reveals };
    },
    summary: false,
    isOver: (results): boolean => results.some(({ won }) => !won),
  };
}
