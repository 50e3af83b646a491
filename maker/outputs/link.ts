import { packForLink } from '../format/pack.js';
import type { Game } from '../game.js';

/** The longest link that Google Classroom attaches. */
export const MAX_CLASSROOM_LENGTH = 2024;

let classAddress: string | undefined;

/** From now on, links name this address of the site, which the class can reach. */
export function useClassAddress(address: string | undefined): void {
  classAddress = address;
}

export const siteAddress = (): string => classAddress ?? location.href;

/** `undefined` if the game is too large for a link. */
export function linkTo(game: Game): string | undefined {
  const packed = packForLink(game);
  return packed && new URL(`play.html#${packed}`, siteAddress()).href;
}

const isEmbedded = (address?: string): boolean => !!address?.startsWith('data:');

/** The game without the teacher's own images, which are far larger than its words. Emoji and web addresses stay. */
export function withoutImages(game: Game): Game {
  return { ...game, words: game.words.map((row) => (isEmbedded(row.image) ? { ...row, image: undefined } : row)) };
}

export const hasImages = ({ words }: Game): boolean => words.some(({ image }) => isEmbedded(image));

/** Whether the maker runs from a disk or on this computer, so that its links open nowhere else. */
export const isLocal = (address: string = siteAddress()): boolean =>
  /^(|(.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);
