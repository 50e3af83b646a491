// The text of a flash card's HTML.

const BREAK = /<(br|\/?div|\/?p|li)\b[^<>]*>|\[sound:[^[\]]*\]/g;
/** A reading above kanji is kept in brackets, as Anki's other notation has it. */
const RUBY = /<rp>[^<>]*<\/rp>|<rt>([^<>]*)<\/rt>/g;
const TAG = /<[^<>]*>/g;
const ENTITY = /&(#x?)?(\w{1,8});/g;
const MAX_CODE_POINT = 0x10ffff;

/** Each item is a name and then its character. */
const byName = (list: string): Map<string, string> => new Map(list.split(' ').map((item) => [item.slice(0, -1), item.slice(-1)]));

/** Most named letters are a letter and then one of these: `&eacute;`. */
const ACCENTS = byName('grave\u0300 acute\u0301 circ\u0302 tilde\u0303 uml\u0308 ring\u030a caron\u030c cedil\u0327');
const LETTERS = byName('szligß aeligæ oeligœ oslashø ethð thornþ');
const SIGNS = byName(
  `amp& lt< gt> quot" apos' nbsp\xa0 iexcl¡ iquest¿ ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” laquo« raquo»`,
);

function decodeEntity(entity: string, radix: string | undefined, name: string): string {
  if (radix) {
    const code = parseInt(name, radix === '#' ? 10 : 16);
    return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : entity;
  }
  const accent = ACCENTS.get(name.slice(1));
  if (accent) return name.charAt(0) + accent;
  return SIGNS.get(name.toLowerCase()) ?? LETTERS.get(name) ?? LETTERS.get(name.toLowerCase())?.toUpperCase() ?? entity;
}

export const textOfHtml = (html: string): string =>
  html
    .replace(BREAK, ' ')
    .replace(RUBY, (_, reading?: string) => (reading ? `[${reading}]` : ''))
    .replace(TAG, '')
    .replace(ENTITY, decodeEntity);
