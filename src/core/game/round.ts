import { checkChoice, checkLocale, checkWhole, invalidOption } from '../checks.js';
import { HangmanError } from '../errors.js';
import { graphemes, MAX_ENTRY_LENGTH } from '../text.js';
import { toWord, type Word } from '../word.js';
import { keyboardsFor, type Keyboard } from './keyboard.js';
import type { Costs, GameOptions, GameState, Guess, Key, LostBy, Slot } from './types.js';

export const DEFAULT_LIVES = 7;
export const MAX_LIVES = 99;
const MAX_SECONDS = 86_400;

/** What is fixed when a round starts. */
export interface Round {
  readonly word: Word;
  readonly keyboard: Keyboard;
  readonly characters: readonly { readonly text: string; readonly key?: string }[];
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

export function setUpRound(input: string | Word, options: GameOptions): Round {
  const rules = checkRules(options);
  const word = toWord(input);
  const keyboard = keyboardsFor(rules.locale, options.alphabet, options.accents)(word.text);
  const characters = (word.text.length > MAX_ENTRY_LENGTH ? [] : graphemes(word.text)).map((text) => ({
    text,
    key: keyboard.keyOf(text),
  }));
  const keys = characters.flatMap(({ key }) => key ?? []);
  const needed = [...new Set(keys)];
  if (!needed.length) {
    const subject = word.text.slice(0, 40);
    const advice = `Give a word of 1 to ${MAX_ENTRY_LENGTH} letters, or an alphabet for it.`;
    throw new HangmanError('unplayable-word', `"${subject}" cannot be played. ${advice}`, { subject });
  }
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

  const slots = characters.map(({ text, key }): Slot => {
    if (!key) return { state: 'plain', text };
    if (given.includes(key)) return { state: 'given', text };
    if (won || used.includes(key)) return { state: 'found', text };
    return status === 'lost' ? { state: 'missed', text } : { state: 'hidden' };
  });
  const { text: answer, ...clues } = word;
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
