import type { RaceErrorCode } from './types.js';

const MESSAGES: Readonly<Record<RaceErrorCode, string>> = {
  'no-room': 'No race has this code. It may have expired.',
  locked: 'This race takes no new players.',
  'name-taken': 'Another player has this name.',
  'bad-token': 'This token does not allow that.',
  refused: 'The host has not let this device in.',
  full: 'There is no place left.',
  'too-large': 'This is larger than the server takes.',
  'too-fast': 'Too many requests were made. Wait, and try again.',
  'no-clue': 'A word to spell has no clue but a picture or a recording whose address spells it. Rename that file, or add a hint.',
  invalid: 'The server does not understand this request.',
  unreachable: 'The race server cannot be reached.',
};

export class RaceError extends Error {
  override readonly name = 'RaceError';
  readonly code: RaceErrorCode;

  constructor(code: RaceErrorCode, message: string = MESSAGES[code]) {
    super(message);
    this.code = code;
  }
}
