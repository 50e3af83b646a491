import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

function seededRandom() {
  let state = 1;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}

/** Made-up words of 2 to 17 letters, with roughly English letter frequencies. */
export function madeUpWords(count) {
  const letters = 'eeeeeeeeeeeiiiiiiiiaaaaaaaaooooooonnnnnnnsssssssrrrrrrrttttttllllllccccuuuupppdddmmmhhhggyybbfvkwzxqj';
  const random = seededRandom();
  return Array.from({ length: count }, () =>
    Array.from({ length: 2 + random(9) + random(8) }, () => letters[random(letters.length)]).join(''),
  );
}

/** The same order on every run. */
export function shuffled(items) {
  const random = seededRandom();
  return items
    .map((item) => [random(2 ** 31), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
}

/** The bytes of the list at `path`, gzipped or not; without a path, of a made-up one. */
export function listBytes(path) {
  if (!path) return Buffer.from(madeUpWords(466551).join('\n'));
  return path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path);
}
