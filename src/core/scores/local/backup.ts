// The JSON that moves scores to another device.
import { checkResult } from '../check-result.js';
import { fieldsOf, isId, isList, isWhole, parseFields } from '../fields.js';
import { isNameless } from '../guests.js';
import { checkEmail, checkName } from '../players.js';
import { ScoreError } from '../score-error.js';
import { byTime } from '../stats.js';
import { compareIds } from '../tables.js';
import type { Result } from '../types.js';
import type { Account, Contents } from './types.js';

const FORMAT = 'hangman-elements-scores';
const VERSION = 1;
/** In characters: room for about 250,000 ordinary rounds, and half the longest string that Chrome can hold. */
export const MAX_BACKUP_LENGTH = 256 * 2 ** 20;

function invalid(message: string, cause?: unknown): ScoreError {
  return new ScoreError('invalid-backup', `${message} Nothing was imported.`, { cause });
}

function checkAccount(input: unknown): Account {
  const { id, name, email } = fieldsOf(input);
  if (!isId(id)) throw new Error('The id is missing or malformed.');
  return { id, name: checkName(name), email: checkEmail(email) };
}

function checkEach<Item>(list: readonly unknown[], noun: string, check: (input: unknown) => Item): Item[] {
  return list.map((input, index) => {
    try {
      return check(input);
    } catch (error) {
      throw invalid(`${noun} ${index + 1} in the file is damaged. ${(error as Error).message}`, error);
    }
  });
}

export function writeBackup({ players, results }: Contents): string {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    players: [...players].sort(compareIds),
    results: [...results].sort(byTime),
  });
}

export function readBackup(text: unknown): Contents {
  if (typeof text !== 'string') throw invalid("Give the file's text.");
  if (text.length > MAX_BACKUP_LENGTH) throw invalid(`The file is longer than ${MAX_BACKUP_LENGTH} characters.`);
  // Notepad may have put a byte order mark in front.
  const { format, version, players, results } = parseFields(text.replace(/^\ufeff/, ''));
  if (format === FORMAT && isWhole(version) && version > VERSION) {
    throw invalid('The file comes from a newer version of the game. Update the game first.');
  }
  if (format !== FORMAT || version !== VERSION || !isList(players) || !isList(results)) {
    throw invalid('The file is not a whole JSON export of scores.');
  }
  return { players: checkEach(players, 'Player', checkAccount), results: checkEach(results, 'Result', checkResult) };
}

/** The store's nameless results that have a guest's name in the backup, with that name. */
export function namedBy(backup: Contents, stored: readonly Result[]): Result[] {
  const guests = backup.results.filter(({ playerId, name }) => !playerId && name);
  // Reversed, so that the first name for an id is the one kept.
  const names = new Map(guests.reverse().map(({ id, name }) => [id, name]));
  return stored.filter(isNameless).flatMap((result) => {
    const name = names.get(result.id);
    return name ? { ...result, name } : [];
  });
}

/** What a backup adds to a store. A player whose email is known keeps the store's id, and their results move to it. */
export function additionsFrom(backup: Contents, accounts: Iterable<Account>, stored: readonly Result[]): Contents {
  const idByEmail = new Map(Array.from(accounts, ({ id, email }) => [email, id]));
  const emailById = new Map(Array.from(idByEmail, ([email, id]) => [id, email]));
  const merged = new Map<string | undefined, string>();
  const players: Account[] = [];
  for (const player of backup.players) {
    if ((emailById.get(player.id) ?? player.email) !== player.email) throw invalid(`Two players have the id ${player.id}.`);
    emailById.set(player.id, player.email);
    const knownId = idByEmail.get(player.email);
    if (knownId) {
      merged.set(player.id, knownId);
    } else {
      idByEmail.set(player.email, player.id);
      players.push(player);
    }
  }

  const seen = new Set(stored.map(({ id }) => id));
  const results = backup.results.flatMap((result) => {
    if (seen.has(result.id)) return [];
    seen.add(result.id);
    const playerId = merged.get(result.playerId);
    return playerId ? { ...result, playerId } : result;
  });
  return { players, results };
}
