export { IndexedDbStore } from './core/scores/local/indexed-db-store.js';
export { MemoryStore } from './core/scores/local/memory-store.js';
export type { LocalStore } from './core/scores/local/types.js';
export { roundResult } from './core/scores/results.js';
export { ScoreError, type ScoreErrorCode } from './core/scores/score-error.js';
export type { Homework } from './core/scores/sheet/homework.js';
export type { HomeworkObstacle } from './core/scores/sheet/obstacle.js';
export { SheetStore } from './core/scores/sheet/sheet-store.js';
export type { Player, PlayerStats, Result, ScoreStore, TableKind, TableRow } from './core/scores/types.js';
