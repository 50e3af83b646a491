import { languageOf } from '../../core/text.js';
import type { Word, WordSource } from '../../core/word.js';
import type { ParseOptions } from '../../core/words/word-list.js';
import { asNumber, given, isOn, keyword } from './attribute-values.js';
import type { WordAttributes } from './word-attributes.js';

/** Where the words come from. Two requests with the same fields are the same list. */
export interface ListRequest extends ParseOptions {
  readonly source?: WordSource;
  readonly words?: string | readonly (string | Word)[];
  /** A file's content. */
  readonly text?: string;
  readonly src?: string;
  /** Tried if `src` is not there. */
  readonly otherSrc?: string;
}

export interface Languages {
  readonly page: string;
  /** Set only where the player chose another. */
  readonly player?: string;
}

const PACKS = 'ar cs de el en es fr he hi it ja ko nl pl pt ru sv th tr uk'.split(' ');

/** English stands in only for a language that has no pack, and not for a pack that failed to load. */
function packRequest(packs: string, locale: string): ListRequest {
  const address = (language: string): string => packs.replaceAll('{lang}', language);
  const language = languageOf(locale);
  return { src: address(language), otherSrc: address(PACKS.includes(language) ? language : 'en') };
}

/** A role's name, where it starts a choice. A header may hold commas and colons of its own. */
const ROLE = /(?:^|[,;])\s*(word|hint|category|image|audio|accept|note)\s*[:=]/i;

/** Text that names no role goes through as it is, for the engine to refuse and quote. */
function columnsOf({ columns }: WordAttributes): ParseOptions['columns'] {
  if (typeof columns !== 'string') return columns ?? undefined;
  const [before, ...parts] = columns.split(ROLE);
  if (before || !parts.length) return given(columns) as ParseOptions['columns'];
  const chosen: Record<string, string | number> = {};
  for (let index = 0; index < parts.length; index += 2) {
    const column = parts[index + 1]?.replace(/^[\s"']+|[\s"',;]+$/g, '') ?? '';
    chosen[parts[index]?.toLowerCase() ?? ''] = /^\d+$/.test(column) ? Number(column) : column;
  }
  return chosen as unknown as ParseOptions['columns'];
}

function readingOf(host: WordAttributes): ParseOptions {
  return {
    format: keyword(host.format),
    encoding: given(host.encoding),
    columns: columnsOf(host),
    separator: given(host.separator),
    firstLine: asNumber(host.firstLine),
    headings: keyword(host.headings),
  };
}

/** Picks the list that an element's attributes name; `builtIn` serves if they name none. */
export function listRequest(host: WordAttributes, { page, player }: Languages, builtIn: ListRequest): ListRequest {
  const [src, packs, seed] = [given(host.src), given(host.packs), given(host.seed)?.toString()];
  if (packs && player) return { seed, ...packRequest(packs, player) };
  const options = { locale: given(host.wordsLang), alphabet: given(host.alphabet), seed, notation: isOn(host.notation) };
  const words = (src ?? packs) ? given(host.words) : (host.words ?? undefined);
  if (host.source) return { ...options, source: host.source };
  if (words !== undefined) return { ...options, words };
  if (src) return { ...options, src, ...readingOf(host) };
  if (packs) return { ...options, locale: undefined, ...packRequest(packs, options.locale ?? page) };
  return { ...options, ...builtIn, locale: options.locale ?? builtIn.locale };
}
