// A pupil's place, as `cmi.suspend_data`: see docs/formats.md.
import { fromBase64url, toBase64url } from '../format/base64url.js';

const MAX_LENGTH = 4096;
/** One bit each, in 2,000 characters. Of later rounds only the number won is kept. */
const MAX_EXACT_ROUNDS = 12_000;
const VERSION_2 = /^2\.(\w+)\.(\w+)\.(\d+)\.([\w-]*)\.(\d+)\.(\d+)\.([\w-]*)$/;

export interface Progress {
  readonly seed: string;
  /** For each round that has ended, whether it was won. */
  readonly results: readonly boolean[];
  /** In the round after those: a key, `=` and a try at the whole word, or `+` and a letter that was asked for. */
  readonly moves: readonly string[];
  /** The milliseconds spent on that round. */
  readonly elapsed: number;
}

export function freshProgress(): Progress {
  return { seed: Math.floor(Math.random() * 2 ** 32).toString(36), results: [], moves: [], elapsed: 0 };
}

/** Plain ASCII with no quotes, and never more than 4,096 characters. */
export function writeProgress({ seed, results, moves, elapsed }: Progress, gameId: string): string {
  const exact = results.slice(0, MAX_EXACT_ROUNDS);
  const bits = Uint8Array.from({ length: Math.ceil(exact.length / 8) }, (_, byte) =>
    exact.slice(byte * 8, byte * 8 + 8).reduce((sum, won, bit) => sum | (Number(won) << bit), 0),
  );
  const laterWins = results.slice(MAX_EXACT_ROUNDS).filter(Boolean).length;
  const head = [2, gameId, seed, results.length, toBase64url(bits), laterWins, elapsed, ''].join('.');
  const whole = head + toBase64url(new TextEncoder().encode(moves.join('\n')));
  return whole.length <= MAX_LENGTH ? whole : head;
}

/** Version 1 had no time before its last part. */
function upgraded(data: string): string {
  const [version, ...parts] = data.split('.');
  return version === '1' ? [2, ...parts.slice(0, -1), 0, ...parts.slice(-1)].join('.') : data;
}

/** `undefined` for data that is damaged, of a later version, or of a game that the teacher has since replaced. */
export function readProgress(data: string, gameId: string, rounds: number): Progress | undefined {
  const [, id, seed = '', played, bits = '', laterWins, elapsed, moves = ''] = VERSION_2.exec(upgraded(data)) ?? [];
  const length = Number(played);
  if (id !== gameId || length >= rounds) return undefined;
  try {
    const bytes = fromBase64url(bits);
    if (bytes.length !== Math.ceil(Math.min(length, MAX_EXACT_ROUNDS) / 8)) return undefined;
    const results = Array.from({ length }, (_, round) =>
      round < MAX_EXACT_ROUNDS ? !!((bytes[round >> 3] ?? 0) & (1 << (round % 8))) : round - MAX_EXACT_ROUNDS < Number(laterWins),
    );
    const lines = new TextDecoder().decode(fromBase64url(moves)).split('\n');
    return { seed, results, moves: lines.filter(Boolean), elapsed: Number(elapsed) };
  } catch {
    return undefined;
  }
}
