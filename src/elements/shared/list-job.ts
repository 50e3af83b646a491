import type { ReactiveElement } from 'lit';
import { HangmanError } from '../../core/errors.js';
import type { GameOptions } from '../../core/game/types.js';
import type { WordSource } from '../../core/word.js';
import { downloadFile, type LoadProgress } from '../../core/words/download.js';
import type { LoadOptions } from '../../core/words/word-list.js';
import { WordPool } from '../../core/words/word-pool.js';
import { Job } from './job.js';
import { part } from './parts.js';
import type { ListRequest } from './list-request.js';
import { fetchReaders, readList } from './read-list.js';
import { reportWarnings } from './report-warnings.js';
import { sameFields } from './same-fields.js';

export type KeyOptions = Pick<GameOptions, 'locale' | 'alphabet' | 'seed'>;

export interface ListHooks {
  /** `undefined` while no list is wanted. */
  readonly request: () => ListRequest | undefined;
  /** The language of the page, where the element stands. */
  readonly pageLocale: () => string;
  readonly onError?: (error: unknown) => void;
}

const sheetLinks = part('followLink');
const notationLists = part('notationList');

/** The readers are fetched beside the list, not after it. */
async function fetchList(address: string, options: LoadOptions): Promise<WordPool> {
  if (location.protocol === 'file:' && !/^(https?|data|blob):/i.test(address)) {
    const advice = 'A page opened from a file cannot load a list. Use words="…" or a web server.';
    throw new HangmanError('load-failed', advice, { reason: 'file-page' });
  }
  const [, { bytes, url }] = await Promise.all([fetchReaders(address), downloadFile(address, options)]);
  return readList(bytes, options, url);
}

async function load(src: string, otherSrc: string | undefined, options: LoadOptions): Promise<WordPool> {
  if (/docs\.google\./i.test(src)) return (await sheetLinks.load())(src, (address) => fetchList(address, options));
  try {
    return await fetchList(src, options);
  } catch (error) {
    // Some hosts answer 403 for a file that is not there.
    const isMissing = error instanceof HangmanError && /HTTP 40[34]/.test(error.message);
    if (isMissing && otherSrc && otherSrc !== src) return fetchList(otherSrc, options);
    throw error;
  }
}

function open({
  source,
  words,
  text,
  otherSrc,
  src = '',
  ...options
}: ListRequest & LoadOptions): WordSource | Promise<WordSource> {
  if (source) return source;
  if (text !== undefined) return readList(text, options);
  if (words && options.notation) return notationLists.load().then((read) => read(words, options));
  if (words !== undefined) return new WordPool(typeof words === 'string' ? words.split(/[,،\r\n]/) : words, options);
  return load(src, otherSrc, options);
}

/** Opens an element's list, once for as long as the request stays the same. Its `result` is the list. */
export class ListJob extends Job<[ListRequest | undefined], WordSource | undefined> {
  progress?: LoadProgress;
  /** When the last bytes came. */
  progressAt = 0;
  readonly #host: ReactiveElement;
  readonly #hooks: ListHooks;

  constructor(host: ReactiveElement, hooks: ListHooks) {
    super(host, {
      args: () => [hooks.request()],
      argsEqual: ([one], [other]) => (one && other ? sameFields(one, other) : one === other),
      task: ([request], { signal }) => {
        const onProgress = (progress: LoadProgress): void => this.showProgress(progress);
        this.progress = undefined;
        return request && open({ ...request, signal, onProgress });
      },
      // A list given as text is built in, or is the player's own, whose preview showed its warnings.
      onComplete: (list) => hooks.request()?.text ?? reportWarnings(host, list),
      onError: hooks.onError,
    });
    this.#host = host;
    this.#hooks = hooks;
  }

  showProgress(progress: LoadProgress): void {
    this.progress = progress;
    this.progressAt = Date.now();
    this.#host.requestUpdate();
  }

  /** The one place that decides the keys: by the attributes, else by the list, else by the page. */
  keysFor(source: WordSource | undefined = this.result): KeyOptions {
    const { locale, alphabet, seed } = this.#hooks.request() ?? {};
    return { locale: locale ?? source?.locale ?? this.#hooks.pageLocale(), alphabet: alphabet ?? source?.alphabet, seed };
  }
}
