import type { HouseRules } from '../../../core/modes/mode-setup.js';
import type { WordSource } from '../../../core/word.js';
import { asNumber, keyword } from '../../shared/attribute-values.js';
import { fire } from '../../shared/events.js';
import { ListJob, type KeyOptions } from '../../shared/list-job.js';
import { listRequest, type ListRequest } from '../../shared/list-request.js';
import type { WordAttributes } from '../../shared/word-attributes.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { LanguageController } from '../../text/language-controller.js';
import type { ArcadeText } from '../text/types.js';
import { ENGLISH_PACK } from './english-pack.js';
import { jobProblem, loading } from './placeholders.js';

type Host = WordAttributes & { readonly language: LanguageController<ArcadeText> };

/** What the player has chosen over the page's attributes. */
export interface PlayerChoices {
  readonly lang: () => string | undefined;
  readonly isUntimed: () => boolean;
}

/** A tag's words in play, with their rules. A failure to load them fires `hangman-error`. */
export class ArcadeWords {
  /** Its `result` is the list in play: the English pack, unless the attributes name another. */
  readonly list: ListJob;
  readonly #host: Host;
  readonly #player?: PlayerChoices;

  constructor(host: Host, player?: PlayerChoices) {
    const pageLocale = (): string => host.language.inherited;
    const request = (): ListRequest => listRequest(host, { page: pageLocale(), player: player?.lang() }, { text: ENGLISH_PACK });
    const onError = (error: unknown): void => fire(host, 'hangman-error', { error: asHangmanError(error) });
    this.#host = host;
    this.#player = player;
    this.list = new ListJob(host, { request, pageLocale, onError });
  }

  get rules(): HouseRules {
    const { timeLimit, accents } = this.#host;
    return { timeLimit: this.#player?.isUntimed() ? undefined : asNumber(timeLimit), accents: keyword(accents) };
  }

  /** The keys, the seed and the rules, which every mode's session starts from. */
  get options(): KeyOptions & HouseRules {
    return { ...this.list.keysFor(), ...this.rules };
  }

  /** Shows a view once the list is there, and the wait or the failure in its place. */
  render(view: (source: WordSource) => unknown): unknown {
    const { t } = this.#host.language;
    const { result } = this.list;
    return result ? view(result) : (jobProblem(this.list, t) ?? loading(t));
  }
}
