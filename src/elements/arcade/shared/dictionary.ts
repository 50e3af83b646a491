import { nothing, type ReactiveElement } from 'lit';
import { Solver } from '../../../core/solver/solver.js';
import { languageOf } from '../../../core/text.js';
import { WordList } from '../../../core/words/word-list.js';
import { given } from '../../shared/attribute-values.js';
import { fire } from '../../shared/events.js';
import { Job } from '../../shared/job.js';
import { SharedProgress } from '../../shared/shared-progress.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { ArcadeTranslate } from '../text/types.js';
import type { ModeAttributes } from './mode-attributes.js';
import { jobProblem } from './placeholders.js';

type Host = ReactiveElement & Pick<ModeAttributes, 'dictionary'> & { readonly awaitsDictionary?: boolean };

interface Learning {
  readonly progress: SharedProgress;
  solver?: Solver;
}

/** A list is learnt once, however many tags use it. */
const learnings = new WeakMap<WordList, Learning>();

function startLearning(list: WordList): Learning {
  const learning: Learning = { progress: new SharedProgress() };
  void Solver.learn(list, undefined, learning.progress.show).then((solver) => {
    learning.solver = solver;
    learning.progress.finish();
  });
  learnings.set(list, learning);
  return learning;
}

/** What the computer learns from. That is not the list in play, which would give the answer away. */
export class Dictionary {
  readonly #host: Host;
  readonly #loading: Job<[string | WordList | undefined], WordList | undefined>;

  constructor(host: Host) {
    this.#host = host;
    this.#loading = new Job(host, {
      args: (): [string | WordList | undefined] => [given(host.dictionary)],
      task: async ([dictionary], { signal }): Promise<WordList | undefined> =>
        typeof dictionary === 'string' ? WordList.load(dictionary, { signal }) : dictionary,
      onError: (error): void => fire(host, 'hangman-error', { error: asHangmanError(error) }),
    });
  }

  get list(): WordList | undefined {
    return this.#loading.result;
  }

  get isLoading(): boolean {
    return this.#loading.isPending || !!this.#host.awaitsDictionary;
  }

  get hasFailed(): boolean {
    return !!this.#loading.failure;
  }

  /** How much is learnt, from 0 to 1. Unknown while the list loads. */
  get share(): number | undefined {
    return this.list && learnings.get(this.list)?.progress.share;
  }

  /** Whether there is a list, and it does not say that it is in another language. */
  knows(locale: string = 'en'): boolean {
    return !!this.list && languageOf(this.list.locale ?? locale) === languageOf(locale);
  }

  /** Starts the learning, and gives nothing until that is done. The tag is updated meanwhile. With no list, the solver knows no word. */
  solver(): Solver | undefined {
    const { list } = this;
    if (!list) return this.isLoading ? undefined : new Solver([]);
    const { solver, progress } = learnings.get(list) ?? startLearning(list);
    if (!solver) progress.waiting.add(this.#host);
    return solver;
  }

  /** A missing dictionary stops only the computer player, so this belongs below the game. */
  renderFailure(t: ArcadeTranslate): unknown {
    return jobProblem(this.#loading, t) ?? nothing;
  }
}
