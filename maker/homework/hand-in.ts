// What a pupil hands in, as a short link. docs/formats.md describes the format.
import { hashOfText } from '../format/hash.js';
import { BASE, DigitReader, TRY_CHARACTERS, writeNumber, writeText } from './digits.js';

export interface WordResult {
  /** The key of the game's row. */
  readonly key: number;
  readonly won: boolean;
  readonly misses: number;
  /** The whole words that the pupil wrote, in order. */
  readonly tries?: readonly string[];
}

export interface HandIn {
  /** The same for every copy of this attempt. One from `newGameId` keeps the link short. */
  readonly id: string;
  readonly gameId: string;
  readonly name: string;
  /** Whole milliseconds since 1970, by the pupil's clock. */
  readonly at: number;
  readonly results: readonly WordResult[];
}

const CHECKSUM_RANGE = BASE ** 6;
export const MAX_TIME = Date.UTC(9999, 0);
/** A scrap this long holds its hand-in's id, so it is the start of no other. */
const TELLING_LENGTH = 14;

/** What mail and chat put into a long line: breaks, marks of quoting, and invisible places to break. */
const GAP = String.raw`[\s>|=\u00ad\p{Cf}]*`;
const START = new RegExp(`h${GAP}([12])${GAP}\\.`, 'gu');
const GAPS = new RegExp(GAP, 'gu');
const CUT_IN_PREFIX = new RegExp(String.raw`\.html#h(?!${GAP}[12]${GAP}\.)[12]?\b`, 'gu');

/** It shows damage, and is no proof against forgery. */
const checksumOf = (digits: string): number => hashOfText(digits) % CHECKSUM_RANGE;

/** With an empty `makerUrl` it gives the hand-in alone, which can still be pasted into the maker. */
export function handInLink({ id, gameId, name, at, results }: HandIn, makerUrl: string): string {
  // Version 1 is shorter, and holds all of a hand-in in which no whole word was written.
  const hasTries = results.some(({ tries }) => tries?.length);
  const head = [id, gameId, name].map((text) => writeText(text)).join('') + writeNumber(at) + writeNumber(results.length);
  const words = results.map(({ key, won, misses, tries = [] }) => {
    const written = writeNumber(tries.length) + tries.map((text) => writeText(text, TRY_CHARACTERS)).join('');
    return writeNumber(key) + writeNumber(misses * 2 + Number(won)) + (hasTries ? written : '');
  });
  const digits = head + words.join('');
  const code = `h${hasTries ? 2 : 1}.${digits}${writeNumber(checksumOf(digits))}`;
  return makerUrl ? `${makerUrl.replace(/#.*/, '')}#${code}` : code;
}

function readResult(reader: DigitReader, version: number): WordResult {
  const key = reader.number();
  const outcome = reader.number();
  const tries = version > 1 ? reader.list(() => reader.text(TRY_CHARACTERS)) : [];
  return { key, won: outcome % 2 === 1, misses: Math.floor(outcome / 2), ...(tries.length > 0 && { tries }) };
}

/** A hand-in says where it ends, so whatever follows it does no harm. */
function readHandIn(digits: string, version: number): HandIn | undefined {
  const reader = new DigitReader(digits);
  try {
    const handIn = {
      id: reader.text(),
      gameId: reader.text(),
      name: reader.text(),
      at: reader.number(MAX_TIME),
      results: reader.list(() => readResult(reader, version)),
    };
    return checksumOf(reader.read) === reader.number() ? handIn : undefined;
  } catch {
    return undefined;
  }
}

/** Link checkers wrap an address in their own, some of them twice. */
function withoutPercentEncoding(text: string): string {
  return text.replace(/%(?:25)*([0-7][\da-f])/gi, (_escape, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** Tells what is left of a hand-in from prose such as "March 1." */
function isMeantAsHandIn(before: string, prefix: string): boolean {
  return before === '#' || (/^h\d\.$/.test(prefix) && !/[\p{L}\p{N}]/u.test(before));
}

const leadingDigits = (text: string): string => /^[A-Za-z\d]*/.exec(text)?.[0] ?? '';

/** Every whole hand-in in any text, as often as it is there, and the number of those that are cut off or damaged. */
export function findHandIns(heap: string): { handIns: HandIn[]; cutOff: number } {
  const text = withoutPercentEncoding(heap);
  const starts = [...text.matchAll(START)];
  const handIns: HandIn[] = [];
  const wholeStarts = new Set<string>();
  const scraps: string[] = [];
  starts.forEach(({ 0: prefix, 1: version, index }, place) => {
    // Up to the next full stop that could end a prefix, since a hand-in may itself end in "h1".
    const next = starts[place + 1];
    const rest = text.slice(index + prefix.length, next && next.index + next[0].length);
    const digits = leadingDigits(rest.replace(GAPS, ''));
    const handIn = readHandIn(digits, Number(version));
    if (handIn) {
      handIns.push(handIn);
      wholeStarts.add(digits.slice(0, TELLING_LENGTH));
    } else if (isMeantAsHandIn(text.charAt(index - 1), prefix)) {
      scraps.push(digits.slice(0, TELLING_LENGTH));
    }
  });
  // A preview often shows the start of a link that is also there in full.
  const cutOff = scraps.filter((scrap) => !wholeStarts.has(scrap)).length;
  return { handIns, cutOff: cutOff + (text.match(CUT_IN_PREFIX)?.length ?? 0) };
}
