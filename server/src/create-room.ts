import { HangmanError, Session, type SessionOptions, type Word } from 'hangman-elements';
import type { Limits } from './limits.js';
import { mediaForPlayers } from './media.js';
import type { CreateMessage } from './messages.js';
import { RaceError } from './race-error.js';
import type { RoomRecord } from './records.js';
import { hashOf, newCode, newSecret } from './secrets.js';
import type { RoomStore } from './store.js';

/** Letters and tiles are marked as they are placed, and a second try tells that the first was wrong. */
const TEST_RULES = { activity: 'spell', lives: 1, costs: 'misses' } as const;

/** Draws the words once, so that everyone plays the same ones in the same order. */
async function draw(words: CreateMessage['words'], options: SessionOptions, limits: Limits): Promise<Word[]> {
  try {
    const session = new Session(words, options);
    const { total = 0 } = session.state;
    if (!total) throw new RaceError('invalid', 'No word matches the query.');
    if (total > limits.rounds) throw new RaceError('too-large', `A race has at most ${limits.rounds} rounds.`);
    const drawn: Word[] = [];
    while (drawn.length < total) {
      const game = await session.next();
      drawn.push(game.save().word);
      game.giveUp();
    }
    return drawn;
  } catch (error) {
    throw error instanceof HangmanError ? new RaceError('invalid', error.message) : error;
  }
}

/** Whether all that the word had to tell it by is an address that players are not sent. Dictation makes up only for a picture. */
function losesItsClue(word: Word, isDictated: boolean): boolean {
  const { image, audio } = mediaForPlayers(word);
  if (word.hint || image || audio) return false;
  return !!word.audio || (!!word.image && !isDictated);
}

/** Gives the host's token, which starts with the room's code and a dot. */
export async function createRoom(store: RoomStore, message: CreateMessage, limits: Limits): Promise<string> {
  if ((await store.count()) >= limits.rooms) throw new RaceError('full', 'This server has as many races as it takes.');
  const { words, rounds = 'all', query, test = false, teams = 0, names = [], look = {}, ...given } = message;
  const rules = { ...given, ...(test && TEST_RULES) };
  const drawn = await draw(words, { ...rules, rounds, query }, limits);
  // More rounds than words repeat the words, and their pictures with them.
  if (drawn.reduce((sum, word) => sum + JSON.stringify(word).length, 0) > limits.messageBytes) throw new RaceError('too-large');
  const records: Record<string, string> = { seats: '[]', lobby: JSON.stringify({ look, names }) };
  for (const [index, word] of drawn.entries()) {
    if (rules.activity === 'spell' && losesItsClue(word, test && !!look.dictated)) throw new RaceError('no-clue');
    records[`word:${index + 1}`] = JSON.stringify({ ...word, image: undefined, audio: undefined });
    records[`media:${index + 1}`] = JSON.stringify(mediaForPlayers(word));
  }
  for (;;) {
    const code = newCode();
    const token = `${code}.${newSecret()}`;
    const room: RoomRecord = {
      hostHash: hashOf(token),
      phase: 'lobby',
      locked: false,
      test,
      teams,
      total: drawn.length,
      number: 0,
      rules,
      expiresAt: Date.now() + limits.roomLifetimeMs,
    };
    if (await store.create(code, { ...records, room: JSON.stringify(room) }, limits.roomLifetimeMs)) return token;
  }
}
