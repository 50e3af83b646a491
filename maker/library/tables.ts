// The records that the library stores, and the one way to read and write them.
import type { KeptStep } from '../editor/logic/undo.js';
import type { Game } from '../game.js';
import type { HandIn } from '../homework/hand-in.js';
import type { List, SchoolClass } from '../list.js';
import type { History } from './merge/stamps.js';

export interface SavedList {
  readonly list: List;
  /** Milliseconds since 1970. */
  readonly editedAt: number;
  /** Missing until the list is first edited. */
  readonly history?: History;
}

/** One assignment, with the time when its list was edited. */
export interface SavedGame {
  readonly game: Game;
  readonly editedAt: number;
}

export interface DeletedAssignment {
  readonly id: string;
  /** Its list, as that was just before. */
  readonly from: SavedList;
  readonly handIns: readonly HandIn[];
}

export interface DeletedGame extends DeletedAssignment {
  readonly saved: SavedGame;
}

/** A record that is kept only so that Undo can bring it back. */
export interface Binned<Value> {
  readonly id: string;
  readonly value: Value;
  /** Milliseconds since 1970. */
  readonly at: number;
}

export interface LastBackup {
  /** Milliseconds since 1970. */
  readonly at: number;
  /** How many it held. */
  readonly handIns: number;
}

/** What each table holds. */
export interface Records {
  lists: SavedList;
  classes: SchoolClass;
  handIns: HandIn;
  deletedGames: Binned<DeletedAssignment>;
  removedHandIns: Binned<HandIn>;
  undoSteps: Binned<KeptStep>;
  backups: LastBackup;
}

export type TableName = keyof Records;
export const TABLES: readonly TableName[] = [
  'lists',
  'classes',
  'handIns',
  'deletedGames',
  'removedHandIns',
  'undoSteps',
  'backups',
];

export interface Transaction {
  get<Name extends TableName>(name: Name, id: string): Promise<Records[Name] | undefined>;
  all<Name extends TableName>(name: Name): Promise<Records[Name][]>;
  count(name: TableName): Promise<number>;
  listWith(assignmentId: string): Promise<SavedList | undefined>;
  handInsOf(assignmentId: string): Promise<HandIn[]>;
  /** `undefined` removes the record. */
  set<Name extends TableName>(name: Name, id: string, record: Records[Name] | undefined): void;
}

/** It may wait for nothing but its transaction, which would otherwise end. */
export type Work<Result> = (transaction: Transaction) => Promise<Result>;

export interface Tables {
  /** Whether the records outlive the page. */
  readonly isLasting: boolean;
  /** Called when the records were lost under the page, and what it held has been put back. */
  onRecovery?: () => void;
  read<Result>(work: Work<Result>): Promise<Result>;
  /** No other tab comes between, and either all of it is written or none. */
  write<Result>(work: Work<Result>): Promise<Result>;
}
