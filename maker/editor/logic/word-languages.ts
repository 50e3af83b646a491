/** The languages that the package has keys for. A test compares the two. */
export const WORD_LANGUAGES: readonly string[] = [
  'af ar az be bg bs ca cs da de el en eo es et eu fa fi fil fo fr ga gl he hr hu hy id is it ka kk la lb lt lv mk mn ms mt',
  'hi ja ko mr nb ne nl nn no pl pt ro ru sk sl sq sr sv sw th tr uk ur vi yi',
].flatMap((line) => line.split(' '));
