import { checkChoice, checkLocale, checkWhole, invalidOption } from '../checks.js';
import { HAN_ADVICE, HangmanError } from '../errors.js';
import { hasHan, MAX_ENTRY_LENGTH } from '../text.js';
import { toWord, type Word } from '../word.js';
import type { Seed } from '../random.js';
import type { ActivityRules } from './activity.js';
import { guess } from './guess.js';
import { withoutWord } from './hint.js';
import { keyboardsFor, type Keyboard } from './keyboard.js';
import { spell } from './spell.js';
import { tiles } from './tiles.js';
import type { Activity, Costs, GameOptions, GameState, Guess, LostBy, Slot } from './types.js';

export const DEFAULT_LIVES = 7;
export const MAX_LIVES = 99;
const MAX_SECONDS = 86_400;
const NO_WORD = 'No word was given. A source must return a string, or an object with a text.';

const ACTIVITIES: Readonly<Record<Activity, ActivityRules>> = { guess, spell, tiles };

const withoutEmpty = <Fields extends object>(fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as Fields;

/** What is fixed when a round starts. */
export interface Round {
  readonly word: Word;
  readonly activity: ActivityRules;
  readonly seed: Seed;
  readonly keyboard: Keyboard;
  readonly characters: readonly { readonly text: string; readonly keys: readonly string[] }[];
  /** The distinct keys that the word needs. */
  readonly needed: readonly string[];
  readonly givenKeys: readonly string[];
  readonly rules: Required<Pick<GameOptions, 'lives' | 'costs' | 'locale'>> &
    Pick<GameOptions, 'given' | 'timeLimit' | 'activity' | 'accents' | 'capitals'>;
}

function checkTimeLimit(seconds: unknown): number {
  if (typeof seconds === 'number' && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw invalidOption('timeLimit', seconds, `a number of seconds, up to ${MAX_SECONDS}`);
}

export function checkRules(options: GameOptions): Round['rules'] {
  const given = checkChoice('given', options.given, ['first', 'last', 'both']);
  const activity = checkChoice('activity', options.activity, ['guess', 'spell', 'tiles']);
  const [accents, capitals] = (['accents', 'capitals'] as const).map((name) =>
    checkChoice(name, options[name], ['loose', 'strict']),
  );
  return {
    lives: checkWhole('lives', options.lives ?? DEFAULT_LIVES, 1, MAX_LIVES),
    costs: checkChoice('costs', options.costs, ['misses', 'guesses']) ?? 'misses',
    locale: checkLocale(options.locale ?? 'en'),
    // Hangman's accents are in its keys, and it has no rule for capitals.
    ...withoutEmpty({ given, ...(activity && activity !== 'guess' && { activity, accents, capitals }) }),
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

export function setUpRound(input: string | Word, options: GameOptions): Round {
  const rules = checkRules(options);
  const word = toWord(input);
  const keyboard = keyboardsFor(rules.locale, options.alphabet, options.accents ?? (rules.activity && 'strict'))(word.text);
  const characters = (word.text.length > MAX_ENTRY_LENGTH ? [] : keyboard.split(word.text)).map((text) => ({
    text,
    keys: keyboard.keysOf(text),
  }));
  const keys = characters.flatMap(({ keys }) => keys);
  const needed = [...new Set(keys)];
  if (!needed.length) throw unplayable(word.text);
  const ends = rules.given ? [rules.given !== 'last' && keys[0], rules.given !== 'first' && keys.at(-1)] : [];
  const givenKeys = needed.filter((key) => ends.includes(key)).slice(0, needed.length - 1);
  return {
    word,
    activity: ACTIVITIES[rules.activity ?? 'guess'],
    seed: options.seed ?? Math.random(),
    keyboard,
    characters,
    needed,
    givenKeys,
    rules,
  };
}

export function livesSpent(guesses: readonly Guess[], costs: Costs): number {
  return guesses.filter(({ kind, outcome }) => outcome === 'miss' || (costs === 'guesses' && kind !== 'reveal')).length;
}

/** The state follows from the round and its moves alone, so a save needs to hold nothing else. */
export function describeRound(round: Round, guesses: readonly Guess[], stoppedBy: LostBy | undefined): GameState {
  const { word, characters, rules, activity } = round;
  const { text: answer, hint, note, category, image, audio } = word;
  const board = activity.board(round, guesses);
  const lives = rules.lives - livesSpent(guesses, rules.costs);
  const won =
    board.slots.every(({ state }) => state !== 'hidden') ||
    guesses.some(({ kind, outcome }) => kind === 'word' && outcome === 'hit');
  const lostBy = lives ? stoppedBy : 'lives';
  const status = won ? 'won' : lostBy ? 'lost' : 'playing';
  const isOver = status !== 'playing';
  const shown = (clue: string | undefined): string | undefined => (clue && !isOver ? withoutWord(clue, word) : clue);
  const slots = (board.hidesLength && !isOver ? [] : board.slots).map((slot, index): Slot =>
    isOver && slot.state === 'hidden' ? { state: won ? 'found' : 'missed', text: characters[index]?.text } : slot,
  );
  const details = {
    activity: rules.activity,
    hint: shown(hint),
    category,
    image,
    audio,
    note: shown(note),
    timeLimit: rules.timeLimit,
  };
  return {
    status,
    slots,
    pattern: slots.map(({ state, text }) => (state === 'missed' ? '_' : (text ?? '_'))).join(''),
    lives,
    maxLives: rules.lives,
    keys: board.keys,
    guesses: [...guesses],
    costs: rules.costs,
    locale: rules.locale,
    ...withoutEmpty({ ...details, lostBy: won ? undefined : lostBy, answer: isOver ? answer : undefined }),
  };
}
