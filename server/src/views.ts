// What a player and the host are told. All that keeps an answer from a player is here, and in media.ts.
import { HangmanGame, type Session, type SessionResult } from 'hangman-elements';
import type { PlayerUpdate } from './protocol.js';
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
