// A player can read the address of a picture or a recording, so one that spells its word is never sent.
import type { Word } from 'hangman-elements';
import type { Media } from './protocol.js';

const wordsOf = (text: string): string =>
  ` ${text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\P{L}+/gu, ' ')
    .trim()} `;

/** `decodeURIComponent` throws on a broken escape, which an address may have. */
const unescaped = (address: string): string => new URLSearchParams(`=${address.replaceAll('&', ' ')}`).get('') ?? '';

/** Whether an address gives the answer away, as `cat.png` does. */
export function spellsWord(address: string | undefined, { text, accept = [] }: Word): boolean {
  if (!address || address.startsWith('data:')) return false;
  const words = wordsOf(unescaped(address));
  return [text, ...accept].map(wordsOf).some((answer) => answer.trim() && words.includes(answer));
}

export function mediaForPlayers(word: Word): Media {
  const [image, audio] = [word.image, word.audio].map((address) => (spellsWord(address, word) ? undefined : address));
  return { image, audio };
}
