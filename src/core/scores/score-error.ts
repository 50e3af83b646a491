export type ScoreErrorCode =
  | 'invalid-name'
  | 'invalid-email'
  | 'email-taken'
  | 'unknown-email'
  | 'invalid-result'
  | 'invalid-backup'
  | 'wrong-class-code'
  | 'sheet-not-set-up'
  | 'unavailable';

/** Why a store refused. `code` is stable; `message` says what to do. */
export class ScoreError extends Error {
  override readonly name: string = 'ScoreError';
  readonly code: ScoreErrorCode;

  constructor(code: ScoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
