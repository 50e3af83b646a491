import { hashOfText } from '../format/hash.js';

/** Names a packed game in suspend data. Platforms hold such names, so this arithmetic must never change. */
export function fingerprint(packed: string): string {
  let value = hashOfText(packed);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return ((value ^ (value >>> 16)) >>> 0).toString(36);
}
