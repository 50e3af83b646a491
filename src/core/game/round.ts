import { checkChoice, checkLocale, checkWhole, invalidOption } from '../checks.js';
import { HAN_ADVICE, HangmanError } from '../errors.js';
import { hasHan, MAX_ENTRY_LENGTH } from '../text.js';
import { toWord, type Word } from '../word.js';
import { keyboardsFor, type Keyboard } from './keyboard.js';
import { foundParts } from './syllabic.js';
import type { Costs, GameOptions, GameState, Guess, Key, LostBy, Slot } from './types.js';

export const DEFAULT_LIVES = 7;
export const MAX_LIVES = 99;
const MAX_SECONDS = 86_400;
const NO_WORD = 'No word was given. A source must return a string, or an object with a text.';

/** What is fixed when a round starts. */
export interface Round {
  readonly word: Word;
  readonly keyboard: Keyboard;
  readonly characters: readonly { readonly text: string; readonly keys: readonly string[] }[];
  /** The distinct keys that the word needs. */
  readonly needed: readonly string[];
  readonly givenKeys: readonly string[];
  readonly rules: Required<Pick<GameOptions, 'lives' | 'costs' | 'locale'>> & Pick<GameOptions, 'given' | 'timeLimit'>;
}

function checkTimeLimit(seconds: unknown): number {
  if (typeof seconds === 'number' && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw invalidOption('timeLimit', seconds, `a number of seconds, up to ${MAX_SECONDS}`);
}

export function checkRules(options: GameOptions): Round['rules'] {
  const given = checkChoice('given', options.given, ['first', 'last', 'both']);
  checkChoice('accents', options.accents, ['loose', 'strict']);
  return {
    lives: checkWhole('lives', options.lives ?? DEFAULT_LIVES, 1, MAX_LIVES),
    costs: checkChoice('costs', options.costs, ['misses', 'guesses']) ?? 'misses',
    locale: checkLocale(options.locale ?? 'en'),
    ...(given && { given }),
    ...(options.timeLimit !== undefined && { timeLimit: checkTimeLimit(options.timeLimit) }),
  };
}

function unplayable(text: string): HangmanError {
  if (!text) return new HangmanError('unplayable-word', NO_WORD, { subject: NO_WORD, reason: 'no-word' });
  const subject = text.slice(0, 40);
  const reason = text.length <= MAX_ENTRY_LENGTH && hasHan(text) ? 'han' : undefined;
  const advice = reason ? HAN_ADVICE : `Give a word of 1 to ${MAX_ENTRY_LENGTH} letters, or an alphabet for it.`;
  return new HangmanError('unplayable-word', `"${subject}" cannot be played. ${advice}`, { subject, reason });
}

/** A slot that is not complete, with no more than the used keys show of it. */
export function hiddenSlot(text: string, { keysOf, partsOf }: Keyboard, used: readonly string[]): Slot {
  const isBegun = partsOf && keysOf(text).some((key) => used.includes(key));
  return isBegun ? { state: 'hidden', parts: foundParts(partsOf(text), used) } : { state: 'hidden' };
}

export function setUpRound(input: string | Word, options: GameOptions): Round {
  const rules = checkRules(options);
  const word = toWord(input);
  const keyboard = keyboardsFor(rules.locale, options.alphabet, options.accents)(word.text);
  const characters = (word.text.length > MAX_ENTRY_LENGTH ? [] : keyboard.split(word.text)).map((text) => ({
    text,
    keys: keyboard.keysOf(text),
  }));
  const keys = characters.flatMap(({ keys }) => keys);
  const needed = [...new Set(keys)];
  if (!needed.length) throw unplayable(word.text);
  const ends = rules.given ? [rules.given !== 'last' && keys[0], rules.given !== 'first' && keys.at(-1)] : [];
  const givenKeys = needed.filter((key) => ends.includes(key)).slice(0, needed.length - 1);
  return { word, keyboard, characters, needed, givenKeys, rules };
}

export function livesSpent(guesses: readonly Guess[], costs: Costs): number {
  return guesses.filter(({ kind, outcome }) => outcome === 'miss' || (costs === 'guesses' && kind !== 'reveal')).length;
}

/** The state follows from the round and its moves alone, so a save needs to hold nothing else. */
export function describeRound(
  { word, keyboard, characters, needed, givenKeys, rules }: Round,
  guesses: readonly Guess[],
  stoppedBy: LostBy | undefined,
): GameState {
  const textsOf = (kind: Guess['kind']): string[] => guesses.flatMap((guess) => (guess.kind === kind ? guess.text : []));
  const given = [...givenKeys, ...textsOf('reveal')];
  const used = [...given, ...textsOf('letter')];
  const lives = rules.lives - livesSpent(guesses, rules.costs);
  const won =
    needed.every((key) => used.includes(key)) || guesses.some(({ kind, outcome }) => kind === 'word' && outcome === 'hit');
  const lostBy = lives ? stoppedBy : 'lives';
  const status = won ? 'won' : lostBy ? 'lost' : 'playing';

  const slots = characters.map(({ text, keys }): Slot => {
    if (!keys.length) return { state: 'plain', text };
    if (keys.every((key) => given.includes(key))) return { state: 'given', text };
    if (won || keys.every((key) => used.includes(key))) return { state: 'found', text };
    return status === 'lost' ? { state: 'missed', text } : hiddenSlot(text, keyboard, used);
  });
  const { text: answer, ...clues } = word;
  // An id could give the word away.
  delete clues.id;
  return {
    status,
    slots,
    pattern: slots.map(({ state, text }) => (state === 'missed' ? '_' : (text ?? '_'))).join(''),
    lives,
    maxLives: rules.lives,
    keys: keyboard.letters.map((letter): Key => ({
      letter,
      state: used.includes(letter) ? (needed.includes(letter) ? 'hit' : 'miss') : 'unused',
    })),
    guesses: [...guesses],
    costs: rules.costs,
    locale: rules.locale,
    ...clues,
    ...(rules.timeLimit && { timeLimit: rules.timeLimit }),
    ...(status === 'lost' && { lostBy }),
    ...(status !== 'playing' && { answer }),
  };
}
