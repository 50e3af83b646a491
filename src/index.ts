export { HangmanError, type ErrorCode, type ErrorDetails, type FileReason } from './core/errors.js';
export { HangmanGame, type DrawOptions } from './core/game/hangman-game.js';
export type {
  Accents,
  Activity,
  Costs,
  GameOptions,
  GameState,
  Given,
  Guess,
  Key,
  LostBy,
  MoveResult,
  Outcome,
  SavedGame,
  Slot,
  Status,
} from './core/game/types.js';
export { isSameName, nameKey } from './core/names.js';
export type { Seed } from './core/random.js';
export type { ListInput } from './core/words/decode.js';
export type { DownloadOptions, LoadProgress } from './core/words/download.js';
export type { ColumnChoice, FormatOption, HeadingStyle, ListFormat, ReadingOptions } from './core/words/reading.js';
export type { Alphabet, Difficulty, Word, WordQuery, WordSource } from './core/word.js';
export { readNotation } from './core/words/notation.js';
export type { ListWarning } from './core/words/warning.js';
export { WordList, type LoadOptions, type ParseOptions } from './core/words/word-list.js';
export { suggestReadings } from './core/words/suggestions/index.js';
export type { ListOptions } from './core/words/word-pool.js';
export type { CampaignData, Level, Perk } from './core/modes/campaign-data.js';
export { Campaign, type CampaignOptions, type CampaignState } from './core/modes/campaign.js';
export { Duel, type DuelMoveResult, type DuelOptions, type DuelState } from './core/modes/duel.js';
export type { DuelPlayer } from './core/modes/duel-state.js';
export type { Deal, Mode } from './core/modes/mode.js';
export type { Played, RoundLabel, SavedSession, Series, SessionOptions } from './core/modes/saved-session.js';
export { Session, type SessionMoveResult, type SessionResult, type SessionState } from './core/modes/session.js';
export { autosave, type Autosave, type AutosaveOptions, type StringStore } from './core/storage/autosave.js';
export type { MoveReply, Playable } from './core/modes/playable.js';
export { score, type ScoreInput } from './core/scores/score.js';
export { Solver } from './core/solver/solver.js';
