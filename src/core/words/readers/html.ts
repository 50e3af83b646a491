// The text of a flash card's HTML.

const BREAK = /<(br|\/?div|\/?p|li)\b[^<>]*>|\[sound:[^[\]]*\]/g;
const TAG = /<[^<>]*>/g;
const ENTITY = /&(#x?)?(\w{1,8});/g;
const MAX_CODE_POINT = 0x10ffff;

/** Most named letters are a letter and then one of these: `&eacute;`. */
const ACCENTS = new Map(
  Object.entries({
    grave: '\u0300',
    acute: '\u0301',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    ring: '\u030a',
    caron: '\u030c',
    cedil: '\u0327',
  }),
);
const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    szlig: 'ß',
    aelig: 'æ',
    oelig: 'œ',
    oslash: 'ø',
    eth: 'ð',
    thorn: 'þ',
    iexcl: '¡',
    iquest: '¿',
    ndash: '–',
    mdash: '—',
    hellip: '…',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    laquo: '«',
    raquo: '»',
  }),
);

function decodeEntity(entity: string, radix: string | undefined, name: string): string {
  if (radix) {
    const code = parseInt(name, radix === '#' ? 10 : 16);
    return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : entity;
  }
  const accent = ACCENTS.get(name.slice(1));
  if (accent) return name.charAt(0) + accent;
  return NAMED.get(name) ?? NAMED.get(name.toLowerCase())?.toUpperCase() ?? entity;
}

export const textOfHtml = (html: string): string => html.replace(BREAK, ' ').replace(TAG, '').replace(ENTITY, decodeEntity);
