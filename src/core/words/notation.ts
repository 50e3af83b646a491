// A textbook's notation, such as "petit(e)" or "der Hund, -e", as a word with its other right answers and its note.
import { MAX_ENTRY_LENGTH, tidy } from '../text.js';
import type { Word } from '../word.js';
import { isEnding, withEnding } from './endings.js';

const MAX_ANSWERS = 16;

const ARTICLE = /^(l[aeo]s?|el|il|gli|i|un[aeo]?s?|d(er|ie|as)|eine?|an?|[mts](on|a))$/i;
const GERMAN_NOUN = /^d(er|ie|as) \p{Lu}/u;
/** In brackets, these tell of a word and are no part of it: "m", "pl. les yeux", "went, gone", "+ Dat" or "-e". */
const GRAMMAR =
  /[.,;:+=>¨]|^[-–"]|^(n?[mf](\/?f| ?pl)?|n|nt|pl|sg|v[it]?|ad[jv]|prep|noun|(ad)?verb|adjective|plural|[iu]e|i|U[KS]|[AB][mr]?E|Pl|Akk|Dat)$/;

/** A plural or an ending after a comma, as it would be written in brackets. */
const AFTER_COMMA = /, ?([-–¨]\S*(?: [-–¨]\S*)?|"-?\p{Ll}*|(?<=^d(?:er|ie|as) \p{Lu}\p{L}+, )die \p{Lu}\p{L}+)(?=$| \()/u;
const AFTER_WORD = /(\S+) \(([^()]+)\)(?!\p{L})/gu;
const ALTERNATIVE = / \/ ?(?![^(]*\))|\/ (?![^(]*\))|(?<=^\S+ \p{L}+)\/(?=(?:l[aeo]|el|il|un[ae]?|d(?:er|ie|as)|to) |l['’])/u;

/** Each finds one kind of choice, and gives its forms with the plainest first. */
const CHOICES: readonly (readonly [pattern: RegExp, forms: (...groups: string[]) => string[]])[] = [
  // "(to) run"
  [/(?<=^| )\((\p{Ll}[^()]*)\)(?= )/gu, (_, words): string[] => ['', words]],
  // "to take (a photo)"
  [/ \((\p{Ll}[^()]*)\)(?!\p{L})/gu, (_, words): string[] => ['', ` ${words}`]],
  // "colo(u)r" and "(s')asseoir"
  [/\(([\p{Ll}'’]+)\)(?=\p{L})/gu, (_, letters): string[] => ['', letters]],
  // "un(e) ami(e)" and "el/la profesor/a", whose choices go together
  [/(\p{L}{2,})(?:\((?!s\))-?(\p{Ll}+)\)|((?:\/-?\p{L}+)+))/gu, genders],
  // "ami(s)"
  [/(?<=\p{L}{2})\(s\)/gu, (): string[] => ['', 's']],
];

/** "acteur" and "actrice" start alike, as "beau" and "belle" do. "and" and "or" do not. */
const isFormOf = (word: string, other: string): boolean => other.startsWith(word.slice(0, other.endsWith('lle') ? 2 : 3));

function genders(whole: string, word: string, bracketed?: string, slashed: string = ''): string[] {
  if (bracketed) return bracketed === 'x' && !word.endsWith('u') ? [whole] : [word, withEnding(word, bracketed)];
  const forms = slashed
    .split('/')
    .slice(1)
    .map((other) => {
      if (ARTICLE.test(word) && ARTICLE.test(other)) return other;
      if (other.startsWith('-') || isEnding(word, other)) return withEnding(word, other.replace('-', ''));
      return isFormOf(word, other) ? other : '';
    });
  return forms.every(Boolean) ? [word, ...forms] : [whole];
}

/** Every choice of one kind takes its first form, then every one its second, so "un amie" is never made. */
function expand(text: string, [pattern, formsOf]: (typeof CHOICES)[number]): string[] {
  const texts: string[] = [];
  for (let index = 0, count = 1; index < count; index++) {
    const choose = (...groups: string[]): string => {
      const forms = formsOf(...groups);
      count = Math.max(count, forms.length);
      return forms[index] ?? forms.at(-1) ?? '';
    };
    texts.push(text.replace(pattern, choose));
  }
  return texts;
}

/** Moves what stands in brackets after a word to `notes`. What may also be written stays in the text. */
function takeNotes(text: string, notes: string[]): string {
  const isGerman = GERMAN_NOUN.test(text);
  const spaced = text.replace(AFTER_COMMA, ' ($1)').replace(isGerman ? /(?<=\p{L})(?=\([-–¨])/u : /^$/, ' ');
  const take = (whole: string, word: string, inside: string): string => {
    const ending = /^[-–]?(\p{Ll}+)$/u.exec(inside)?.[1];
    const isForm = ending === inside && isFormOf(word, inside);
    // A whole feminine is another answer, and a plural, as in "child (children)", is a note.
    if (isForm && /[aez]$/.test(inside)) return `${word}/${inside}`;
    // With no hyphen, "jugar (a)" and "laver (se)" hold a word.
    const isBareEnding = /^(\S+ (e|[nv]e|\S*(ère|euse|rice))|\S+x se|\S+o a)$/.test(`${word} ${inside}`);
    if (ending && !isForm && /^\p{Ll}/u.test(word) && (ending !== inside || isBareEnding)) return `${word}(${ending})`;
    const isNote = isGerman || isForm || GRAMMAR.test(inside);
    // A capital or a number belongs to a name, as in "Frankfurt (Oder)".
    if (isNote || (/^\p{Ll}/u.test(inside) && spaced.endsWith(whole))) notes.push(inside);
    return isNote ? word : whole;
  };
  // The second pass takes the second of two brackets, as in "aller (v.) (+ être)".
  return spaced.replace(AFTER_WORD, take).replace(AFTER_WORD, take);
}

/** "el / la estudiante" and "alto / a" are one answer with a choice in it, as they are with no spaces. */
const closeUp = (text: string): string =>
  text.replace(/(\p{L}+) \/ (?=(-?\p{L}+)( ?))/gu, (whole, word: string, next: string, more: string) =>
    next.startsWith('-') || (ARTICLE.test(word) && ARTICLE.test(next)) || (!more && isEnding(word, next)) ? `${word}/` : whole,
  );

/**
 * Reads a textbook's notation: `petit(e)` is `petit` and accepts `petite`, and `der Hund (-e)` has the note `-e`.
 * Any other text, such as `AC/DC` or `No pain, no gain`, is the word as it stands.
 */
export function readNotation(text: string): Word {
  const isReadable = text.length <= MAX_ENTRY_LENGTH && /[(/,]/.test(text) && /[\p{Ll}\p{Lo}]/u.test(text);
  // An address, or a bracket that is open or inside another, is no notation.
  if (!isReadable || /[()]|\.\w+\//.test(text.replace(/\([^()]+\)/g, ''))) return { text };
  const notes: string[] = [];
  const written = tidy(text);
  let forms = closeUp(written)
    .split(ALTERNATIVE)
    .map((part) => takeNotes(part, notes));
  for (const choice of CHOICES) forms = forms.flatMap((form) => expand(form, choice)).slice(0, MAX_ANSWERS + 1);
  const [first = '', ...accept] = new Set(forms.map(tidy));
  // Rather than lose an answer, or play one with no letter, the text stays as it is.
  if (first === written || forms.length > MAX_ANSWERS || !forms.every((form) => /\p{L}/u.test(form))) return { text };
  return { text: first, ...(accept.length && { accept }), ...(notes.length && { note: [...new Set(notes)].join('; ') }) };
}

/** A word whose text is read as notation, beside the answers and the note that it has already. */
export function withNotation<Entry extends Partial<Word>>(word: Entry): Entry {
  const { text, accept = [], note } = readNotation(word.text ?? '');
  if (text === word.text) return word;
  return { ...word, text, accept: [...accept, ...(word.accept ?? [])], note: [note, word.note].filter(Boolean).join('; ') };
}
