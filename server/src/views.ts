// What a player and the host are told. All that keeps an answer from a player is here.
import { HangmanGame, type Session, type SessionResult, type Word } from 'hangman-elements';
import type { Media, PlayerUpdate } from './protocol.js';
import type { PlayerRecord, RoomRecord, Seat } from './records.js';
import type { Racer } from './types.js';

const POINTS_PER_WORD = 1000;
/** This much time costs as much as one miss. */
const SECONDS_PER_MISS = 10;

export function playerView(room: RoomRecord, player: PlayerRecord, session: Session): Pick<PlayerUpdate, 'session' | 'race'> {
  const { phase, test } = room;
  const { state, game } = session;
  const isSecret = test && phase !== 'ended';
  const answered = isSecret && !!game && game.state.status !== 'playing';
  const race = { phase, test, answered, name: player.name, team: player.team };
  if (!isSecret) return { race, session: state };
  // The word as it was before her answer, which is the same whether that was right or wrong.
  const round = game && new HangmanGame(game.save().word, room.rules).state;
  return { race, session: { round, number: state.number, total: state.total, results: [], finished: false } };
}

const wordsOf = (text: string): string =>
  ` ${text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim()} `;

function spells(address: string, { text, accept = [] }: Word): boolean {
  if (address.startsWith('data:')) return false;
  const decoded = address.replace(/(?:%[\da-f]{2})+/gi, fromPercents);
  return [text, ...accept].some((answer) => wordsOf(decoded).includes(wordsOf(answer)) && wordsOf(answer).trim());
}

const fromPercents = (escaped: string): string => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();

/** Leaves out an address that spells the word, such as `cat.png`, unless the player would then have no clue at all. */
export function mediaForPlayers(media: Media, word: Word, room: RoomRecord): Media {
  const [image, audio] = [media.image, media.audio].map((address) => (address && !spells(address, word) ? address : undefined));
  // The host's page says a word only in a test, and only if it has no recording.
  const isSaid = room.test && room.dictated && !media.audio;
  return (image ?? audio ?? word.hint) || isSaid ? { image, audio } : media;
}

/** The bonuses of a whole race are worth less than one word, so that no speed makes up for a wrong answer. */
function pointsOf(results: readonly SessionResult[], total: number): number {
  const won = results.filter((result) => result.won);
  const ease = won.reduce((sum, { misses, seconds }) => sum + 1 / (1 + misses + seconds / SECONDS_PER_MISS), 0);
  return won.length * POINTS_PER_WORD + Math.floor(((POINTS_PER_WORD - 1) * ease) / total);
}

export function racerView({ id, name, team }: Seat, player: PlayerRecord | undefined, total: number): Racer {
  const { results = [], finished = false, connection } = player ?? {};
  return { id, name, team, results, finished, connected: !!connection, points: pointsOf(results, total) };
}
