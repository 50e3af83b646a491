import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** Made-up words of 2 to 17 letters, with roughly English letter frequencies. */
export function madeUpWords(count) {
  const letters = 'eeeeeeeeeeeiiiiiiiiaaaaaaaaooooooonnnnnnnsssssssrrrrrrrttttttllllllccccuuuupppdddmmmhhhggyybbfvkwzxqj';
  let state = 1;
  const random = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return Array.from({ length: count }, () =>
    Array.from({ length: 2 + random(9) + random(8) }, () => letters[random(letters.length)]).join(''),
  );
}

/** The bytes of the list at `path`, gzipped or not; without a path, of a made-up one. */
export function listBytes(path) {
  if (!path) return Buffer.from(madeUpWords(466551).join('\n'));
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}
