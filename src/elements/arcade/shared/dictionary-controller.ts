import type { ReactiveElement } from 'lit';
import { Solver } from '../../../core/solver/solver.js';
import { languageOf } from '../../../core/text.js';
import { WordList } from '../../../core/words/word-list.js';
import { given } from '../../shared/attribute-values.js';
import { TaskController } from './task-controller.js';

type Dictionary = string | WordList;

/** Learning is done once for a list, however many tags use it. */
const solvers = new WeakMap<WordList, Promise<Solver>>();

/** The words that the computer learns from. They are not the words in play, which would give the answer away. */
export class DictionaryController extends TaskController<WordList | undefined> {
  readonly #host: ReactiveElement & { dictionary?: Dictionary };

  constructor(host: ReactiveElement & { dictionary?: Dictionary }, onError: (error: unknown) => void) {
    super(host, onError);
    this.#host = host;
  }

  /** Whether there is a dictionary, and it does not say that it is in another language. */
  suits(locale: string = 'en'): boolean {
    return !!this.value && languageOf(this.value.locale ?? locale) === languageOf(locale);
  }

  /** Learning waits until it is needed. */
  solver(): Promise<Solver> {
    const list = this.value;
    if (!list) return Promise.resolve(new Solver([]));
    const solver = solvers.get(list) ?? Solver.learn(list);
    solvers.set(list, solver);
    return solver;
  }

  sync(): void {
    const dictionary = given(this.#host.dictionary);
    this.follow([dictionary], async (signal) =>
      typeof dictionary === 'string' ? WordList.load(dictionary, { signal }) : dictionary,
    );
  }
}
