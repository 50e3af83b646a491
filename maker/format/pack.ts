import { strToU8, zlibSync } from 'fflate';
import type { Game } from '../game.js';
import { toBase64url } from './base64url.js';
import { toJson, versionFor } from './json.js';
import { LINK_LIMITS } from './limits.js';

/** The shortest row is `["a"],`. */
const MIN_BYTES_A_WORD = 6;

function packJson(json: string, version: number): string {
  return `${version}.${toBase64url(zlibSync(strToU8(json), { level: 9 }))}`;
}

export function pack(game: Game): string {
  return packJson(toJson(game), versionFor(game));
}

/** The fragment of a link, or `undefined` if the game is too large for one. */
export function packForLink(game: Game): string | undefined {
  if (game.words.length * MIN_BYTES_A_WORD > LINK_LIMITS.bytes) return undefined;
  // A program that finds links in text may take a last - or _ for punctuation. A space after the JSON changes the ending.
  for (let json = toJson(game); strToU8(json).length <= LINK_LIMITS.bytes; json += ' ') {
    const packed = packJson(json, versionFor(game));
    if (packed.length > LINK_LIMITS.characters) break;
    if (!/[-_]$/.test(packed)) return packed;
  }
  return undefined;
}
