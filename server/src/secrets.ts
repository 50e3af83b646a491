import { createHash, randomBytes, randomInt } from 'node:crypto';

/** No vowels, so that a code spells no word, and nothing that looks like another character on a projector. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ34679';
const CODE_LENGTH = 6;

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_CHARACTERS.charAt(randomInt(CODE_CHARACTERS.length))).join('');

export const newSecret = (bytes: number = 16): string => randomBytes(bytes).toString('hex');

/** Only hashes are stored, so that reading the store lets nobody in. */
export const hashOf = (token: string): string => createHash('sha256').update(token).digest('base64url');
