import { nothing } from 'lit';
import type { HouseRules } from '../../../core/modes/logged-session.js';
import { Solver } from '../../../core/solver/solver.js';
import { languageOf } from '../../../core/text.js';
import type { WordSource } from '../../../core/word.js';
import { WordList } from '../../../core/words/word-list.js';
import { asNumber, given, keyword } from '../../shared/attribute-values.js';
import { fire } from '../../shared/events.js';
import { Job } from '../../shared/job.js';
import { ListJob, type KeyOptions } from '../../shared/list-job.js';
import { listRequest, type ListRequest } from '../../shared/list-request.js';
import type { WordAttributes } from '../../shared/word-attributes.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import type { LanguageController } from '../../text/language-controller.js';
import type { ArcadeText } from '../text/types.js';
import { ENGLISH_PACK } from './english-pack.js';
import { loading, problem } from './fields.js';
import type { ModeAttributes } from './mode-attributes.js';

type Host = WordAttributes & Pick<ModeAttributes, 'dictionary'> & { readonly language: LanguageController<ArcadeText> };

/** What the player has chosen over the page's attributes. */
export interface PlayerChoices {
  readonly lang: () => string | undefined;
  readonly isUntimed: () => boolean;
}

/** Learning is done once for a list, however many tags use it. */
const solvers = new WeakMap<WordList, Promise<Solver>>();

/** A tag's words in play with their rules, and the computer's dictionary. A failure to load either fires `hangman-error`. */
export class ArcadeWords {
  /** Its `result` is the list in play: the English pack, unless the attributes name another. */
  readonly list: ListJob;
  /** Its `result` is what the computer learns from. That is not the list in play, which would give the answer away. */
  readonly dictionary: Job<[string | WordList | undefined], WordList | undefined>;
  readonly #host: Host;
  readonly #player?: PlayerChoices;

  constructor(host: Host, player?: PlayerChoices) {
    const pageLocale = (): string => host.language.inherited;
    const request = (): ListRequest => listRequest(host, { page: pageLocale(), player: player?.lang() }, { text: ENGLISH_PACK });
    const onError = (error: unknown): void => fire(host, 'hangman-error', { error: asHangmanError(error) });
    this.#host = host;
    this.#player = player;
    this.list = new ListJob(host, { request, pageLocale, onError });
    this.dictionary = new Job(host, {
      args: (): [string | WordList | undefined] => [given(host.dictionary)],
      task: async ([dictionary], { signal }): Promise<WordList | undefined> =>
        typeof dictionary === 'string' ? WordList.load(dictionary, { signal }) : dictionary,
      onError,
    });
  }

  get rules(): HouseRules {
    const { timeLimit, accents } = this.#host;
    return { timeLimit: this.#player?.isUntimed() ? undefined : asNumber(timeLimit), accents: keyword(accents) };
  }

  /** The keys, the seed and the rules, which every mode's session starts from. */
  get options(): KeyOptions & HouseRules {
    return { ...this.list.keysFor(), ...this.rules };
  }

  /** Whether there is a dictionary, and it does not say that it is in another language than the words. */
  hasComputer(locale: string = this.options.locale ?? 'en'): boolean {
    const dictionary = this.dictionary.result;
    return !!dictionary && languageOf(dictionary.locale ?? locale) === languageOf(locale);
  }

  /** Waits for the dictionary, and learns it when first asked. Without one, the solver knows no word. */
  async solver(): Promise<Solver> {
    const list = await this.dictionary.taskComplete.catch(() => undefined);
    if (!list) return new Solver([]);
    const solver = solvers.get(list) ?? Solver.learn(list);
    solvers.set(list, solver);
    return solver;
  }

  /** Shows a view once the list is there, and the wait or the failure in its place. */
  render(view: (source: WordSource) => unknown): unknown {
    const { result, failure } = this.list;
    if (result) return view(result);
    return failure ? this.#renderFailure(this.list) : loading(this.#host.language.t);
  }

  /** A missing dictionary stops only the computer player, so this belongs below the game. */
  renderDictionaryFailure(): unknown {
    return this.#renderFailure(this.dictionary);
  }

  #renderFailure({ failure, retry }: Pick<ListJob, 'failure' | 'retry'>): unknown {
    const { t } = this.#host.language;
    return failure ? problem(describeError(asHangmanError(failure.error), t), t, retry) : nothing;
  }
}
