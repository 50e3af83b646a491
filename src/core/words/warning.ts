/** Something that was skipped or guessed while a list was read. */
export interface ListWarning {
  readonly code: 'encoding' | 'too-long' | 'unplayable' | 'duplicate' | 'skipped' | 'guessed' | 'more';
  /** From 1. In an array, JSON or KVTML, the entry's number. Absent where the warning is about the whole list. */
  readonly line?: number;
  /** What a reader chose, for a view that words the warning itself. */
  readonly reason?:
    'line-dropped' | 'column-dropped' | 'line-split' | 'line-kept' | 'header' | 'word-column' | 'categories' | 'open-quote';
  /** The short text concerned: the line, or the column's header or first cell. */
  readonly subject?: string;
  readonly message: string;
}

export const MAX_SUBJECT_LENGTH = 40;
