import type { ReactiveController } from 'lit';
import { HangmanError } from '../../core/errors.js';
import type { LoadProgress } from '../../core/words/download.js';
import type { Word, WordSource } from '../../core/words/types.js';
import { WordList, type ParseOptions } from '../../core/words/word-list.js';
import { given } from './attribute-values.js';
import type { WordAttributes } from './word-attributes.js';

/** Where the words come from. Two requests with the same fields are the same list. */
export interface ListRequest extends ParseOptions {
  readonly source?: WordSource;
  readonly words?: string | readonly (string | Word)[];
  readonly src?: string;
}

/** Picks the list that an element's attributes name; `fallback` serves if they name none. */
export function listRequest(host: WordAttributes, fallback: ListRequest): ListRequest {
  if (host.source) return { source: host.source };
  const options = { locale: given(host.wordsLang), alphabet: given(host.alphabet), seed: given(host.seed) };
  const src = given(host.src);
  const words = src ? given(host.words) : (host.words ?? undefined);
  if (words !== undefined) return { ...options, words };
  if (src) return { ...options, src };
  return { ...options, ...fallback, locale: options.locale ?? fallback.locale };
}

export function sameFields(one: object, other: object): boolean {
  const [first, second] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  const same = (name: string): boolean =>
    Object.is(first[name], second[name]) ||
    (Array.isArray(first[name]) && JSON.stringify(first[name]) === JSON.stringify(second[name]));
  return Object.keys({ ...one, ...other }).every(same);
}

/** Opens an element's list, once for as long as the request stays the same. */
export class ListController implements ReactiveController {
  /** The open list; `undefined` while it loads. */
  source?: WordSource;
  progress?: LoadProgress;
  readonly #host: WordAttributes;
  readonly #onProgress?: () => void;
  #current?: { request: ListRequest; opened: Promise<WordSource>; abort: AbortController };

  constructor(host: WordAttributes, onProgress?: () => void) {
    this.#host = host;
    this.#onProgress = onProgress;
    host.addController(this);
  }

  open(request: ListRequest): Promise<WordSource> {
    if (this.#current && sameFields(request, this.#current.request)) return this.#current.opened;
    this.close();
    const abort = new AbortController();
    const opened = this.#read(request, abort.signal);
    this.#current = { request, opened, abort };
    opened.then(
      (source) => {
        if (!abort.signal.aborted) this.source = source;
      },
      () => {
        if (!abort.signal.aborted) this.close();
      },
    );
    return opened;
  }

  /** Drops the list, so that the next `open` reads it afresh. */
  close(): void {
    this.#current?.abort.abort();
    this.#current = this.source = this.progress = undefined;
  }

  hostDisconnected(): void {
    if (!this.source) this.close();
  }

  async #read({ source, words, src = '', ...options }: ListRequest, signal: AbortSignal): Promise<WordSource> {
    if (source) return source;
    if (words !== undefined) return new WordList(typeof words === 'string' ? words.split(/[,،\r\n]/) : words, options);
    if (location.protocol === 'file:' && !/^(https?|data|blob):/i.test(src)) {
      throw new HangmanError('load-failed', 'A page opened from a file cannot load a list. Use words="…" or a web server.', {
        reason: 'file-page',
      });
    }
    const onProgress = (progress: LoadProgress): void => {
      this.progress = progress;
      this.#onProgress?.();
      this.#host.requestUpdate();
    };
    return WordList.load(src, { ...options, signal, onProgress });
  }
}
