export { HangmanError, type ErrorCode } from './core/errors.js';
export { HangmanGame, type DrawOptions } from './core/game/hangman-game.js';
export type { GameOptions, GameState, Guess, Key, MoveResult, Outcome, SavedGame, Slot } from './core/game/types.js';
export type { LoadProgress } from './core/words/download.js';
export type { ListFormat } from './core/words/readers/index.js';
export type { Difficulty, ListWarning, Word, WordQuery, WordSource } from './core/words/types.js';
export { WordList, type ListOptions, type LoadOptions, type ParseOptions } from './core/words/word-list.js';
