import type { Messages } from '../message.js';

/** Why a list or an attribute cannot be used. */
export const errors = {
  errorStatus: 'Could not load {subject}. Check its name and folder.',
  errorNetwork: 'Could not reach {subject}. Check the connection and that its site allows access (CORS).',
  errorFilePage: 'A page opened from a file cannot load a list. Use words="…" or a web server.',
  errorSource: 'The word source failed: {subject}',
  errorSheet: 'Could not open the sheet. Share it with “Anyone with the link”.',
  errorUnreadable: 'This file ({subject}) cannot be read as a list. Save it as plain text or CSV.',
  errorEmpty: 'The list has no words to guess. Write one word a line.',
  errorEncoding: 'Words with unreadable characters are skipped. Save the list as UTF-8, or set encoding="…".',
  errorTooLarge: 'The list is larger than {subject}. Use a smaller one.',
  errorNoMatch: 'No word matches {subject}. Change that or the list.',
  errorOption: '{subject} is not allowed. Correct it or remove it.',
  errorWord: '“{subject}” has no letters to guess. Change it, or set alphabet="…".',
  errorHan: 'The Chinese characters (kanji) in “{subject}” cannot be guessed. Write their reading.',
  errorPicture: 'This is a picture. Type or paste its words.',
  errorLocked: 'This file has a password. Remove it, or paste the words.',
  errorCopyWords: 'Open this file ({subject}), copy its words and paste them.',
  errorTooDeep: 'This file is nested too deeply. Use a flat list of words.',
  errorNoClue: 'This word has no hint or picture, so the round cannot start.',
  errorDamaged: 'This file is damaged. Save it again, or paste its words.',
} as const satisfies Messages;
