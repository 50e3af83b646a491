/** Something that was skipped or guessed while a list was read. */
export interface ListWarning {
  readonly code: 'encoding' | 'too-long' | 'unplayable' | 'duplicate' | 'skipped' | 'guessed' | 'more';
  /** From 1. In an array, JSON or KVTML, the entry's number. Absent where the warning is about the whole list. */
  readonly line?: number;
  readonly message: string;
}
