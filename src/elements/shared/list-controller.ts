import type { ReactiveController, ReactiveElement } from 'lit';
import { HangmanError } from '../../core/errors.js';
import type { LoadProgress } from '../../core/words/download.js';
import type { WordSource } from '../../core/word.js';
import { WordList } from '../../core/words/word-list.js';
import type { ListRequest } from './list-request.js';
import { sameFields } from './same-fields.js';

/** Opens an element's list, once for as long as the request stays the same. */
export class ListController implements ReactiveController {
  /** The open list; `undefined` while it loads. */
  source?: WordSource;
  progress?: LoadProgress;
  readonly #host: ReactiveElement;
  readonly #onProgress?: () => void;
  #current?: { request: ListRequest; opened: Promise<WordSource>; abort: AbortController };

  constructor(host: ReactiveElement, onProgress?: () => void) {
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

  async #read({ source, words, text, otherSrc, src = '', ...options }: ListRequest, signal: AbortSignal): Promise<WordSource> {
    if (source) return source;
    if (text !== undefined) return WordList.parse(text, options);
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
    const load = (url: string): Promise<WordList> => WordList.load(url, { ...options, signal, onProgress });
    return load(src).catch((error: unknown) => {
      if (otherSrc && otherSrc !== src && error instanceof HangmanError && error.details.reason === 'status')
        return load(otherSrc);
      throw error;
    });
  }
}
