import { languageOf } from '../../core/text.js';
import type { Word, WordSource } from '../../core/word.js';
import type { ParseOptions } from '../../core/words/word-list.js';
import { given, keyword } from './attribute-values.js';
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

function packRequest(packs: string, locale: string): ListRequest {
  const address = (language: string): string => packs.replaceAll('{lang}', language);
  return { src: address(languageOf(locale)), otherSrc: address('en') };
}

/** Picks the list that an element's attributes name; `builtIn` serves if they name none. */
export function listRequest(host: WordAttributes, { page, player }: Languages, builtIn: ListRequest): ListRequest {
  const [src, packs, seed] = [given(host.src), given(host.packs), given(host.seed)?.toString()];
  if (packs && player) return { seed, ...packRequest(packs, player) };
  const options = { locale: given(host.wordsLang), alphabet: given(host.alphabet), seed };
  const words = (src ?? packs) ? given(host.words) : (host.words ?? undefined);
  if (host.source) return { ...options, source: host.source };
  if (words !== undefined) return { ...options, words };
  if (src) return { ...options, src, format: keyword(host.format), encoding: given(host.encoding) };
  if (packs) return { ...options, locale: undefined, ...packRequest(packs, options.locale ?? page) };
  return { ...options, ...builtIn, locale: options.locale ?? builtIn.locale };
}
