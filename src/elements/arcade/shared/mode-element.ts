import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { GameOptions, GameState, Outcome } from '../../../core/game/types.js';
import type { WordSource } from '../../../core/word.js';
import type { HangmanGameElement } from '../../game/game-element.js';
import type { KeyboardLayout, Picture } from '../../shared/board.js';
import { fire, type HangmanEventMap } from '../../shared/events.js';
import { FocusController } from '../../shared/focus-controller.js';
import { ListController } from '../../shared/list-controller.js';
import { listRequest, type ListRequest } from '../../shared/list-request.js';
import { asHangmanError, describeError } from '../../text/describe-error.js';
import { LanguageController } from '../../text/language-controller.js';
import type { ArcadeText } from '../text/types.js';
import { DictionaryController } from './dictionary-controller.js';
import { ENGLISH_PACK } from './english-pack.js';
import { loading, problem } from './fields.js';
import { LogController } from './log-controller.js';
import { ModeAttributes } from './mode-attributes.js';
import { TaskController } from './task-controller.js';

/** Anything that takes a player's moves. */
export interface Playable {
  guess(letter: string): { readonly outcome: Outcome };
  solve(text: string): { readonly outcome: Outcome };
}

export interface BoardView {
  /** `null` while the word is being drawn. */
  readonly state: GameState | null;
  readonly playable?: Playable;
  readonly onAgain: () => void;
  readonly onQuit?: () => void;
  /** Panels and end-screen slots. */
  readonly content?: unknown;
}

/** What the player chose in the arcade's settings. */
export interface Look {
  readonly lang?: string;
  readonly picture?: Picture;
  readonly keyboard?: KeyboardLayout;
}

/** What the arcade, the duel and the campaign have in common: a list, a log, and a `<hangman-game>` that they drive. */
export abstract class ModeElement extends ModeAttributes {
  /** @internal */
  readonly language: LanguageController<ArcadeText> = new LanguageController(this, () => this.look.lang);
  /** @internal */
  readonly log: LogController = new LogController(this);
  /** @internal The job that starts a round or a run. */
  readonly starter: TaskController<void> = new TaskController(this, (error) => this.#fail(error));
  /** @internal */
  readonly list: TaskController<WordSource> = new TaskController(this, (error) => this.#fail(error));
  /** @internal */
  readonly computer: DictionaryController = new DictionaryController(this, (error) => this.#fail(error));
  readonly #lists = new ListController(this);

  constructor() {
    super();
    new FocusController(this);
  }

  /** @internal */
  get look(): Look {
    return { picture: this.picture, keyboard: this.keyboard };
  }

  /** @internal The keys for this element's words. */
  get keyOptions(): Pick<GameOptions, 'locale' | 'alphabet' | 'seed'> {
    const { locale, alphabet, seed } = this.#request;
    const source = this.list.value;
    return { locale: locale ?? source?.locale ?? this.language.inherited, alphabet: alphabet ?? source?.alphabet, seed };
  }

  override focus(options?: FocusOptions): void {
    const find = (selector: string): HTMLElement | null | undefined => this.shadowRoot?.querySelector<HTMLElement>(selector);
    const shown = [...(this.shadowRoot?.querySelectorAll<HTMLElement>('[data-focus]') ?? [])].filter(
      (element) => element.getClientRects().length,
    );
    (shown.at(-1) ?? find('[part=retry]') ?? find('.screen'))?.focus(options);
  }

  /** @internal A `<hangman-game>` under this element's control. */
  board({ state, playable, onAgain, onQuit, content }: BoardView): TemplateResult {
    const move = (event: Event, kind: keyof Playable, text: string): void => {
      if (playable) (event.currentTarget as HangmanGameElement).report(playable[kind](text).outcome, text);
    };
    return html`<hangman-game
      data-focus
      exportparts="key,slot,hidden,found,given,missed,plain,picture,marker,lost,message,category,hint,hint-button,solve,end,again,quit"
      .state=${state}
      .picture=${this.look.picture}
      .keyboard=${this.look.keyboard}
      .keyScope=${this.keyScope}
      @hangman-key=${(event: HangmanEventMap['hangman-key']): void => move(event, 'guess', event.detail.letter)}
      @hangman-solve=${(event: HangmanEventMap['hangman-solve']): void => move(event, 'solve', event.detail.text)}
      @hangman-again=${onAgain}
      @hangman-quit=${onQuit}
    >${content}</hangman-game>`;
  }

  /** @internal Shows a view once the list is there, and a failure in its place. */
  withWords(view: (source: WordSource) => unknown): unknown {
    const { t } = this.language;
    const failed = [this.list, this.starter].find(({ failure }) => failure);
    if (failed) return problem(this.describeFailure(failed.failure?.error), t, () => this.recover(failed.retry));
    return this.list.value ? view(this.list.value) : loading(t);
  }

  /** @internal */
  protected describeFailure(error: unknown): string {
    return describeError(asHangmanError(error), this.language.t);
  }

  /** @internal What "try again" does. */
  protected recover(retry: () => void): void {
    retry();
  }

  /** @internal Ends what was being played, and goes back to the start. */
  abstract reset(): void;

  /** @internal */
  protected abstract renderScreen(): unknown;

  protected override async getUpdateComplete(): Promise<boolean> {
    const settled = await super.getUpdateComplete();
    const children = this.shadowRoot?.querySelectorAll<Element & Partial<LitElement>>('[data-focus]') ?? [];
    await Promise.all([...children].flatMap(({ updateComplete }) => updateComplete ?? []));
    return settled;
  }

  protected override willUpdate(): void {
    this.computer.sync();
    const request = this.#request;
    if (this.list.follow(request, () => this.#lists.open(request)) && this.hasUpdated) this.reset();
  }

  protected override render(): TemplateResult {
    const { t, locale, dir } = this.language;
    // A missing dictionary stops only the computer player, so it is told below the game.
    const { failure, retry } = this.computer;
    return html`<div class="screen" lang=${locale} dir=${dir} tabindex="-1" data-waiting>
      ${this.renderScreen()} ${failure ? problem(describeError(asHangmanError(failure.error), t), t, retry) : nothing}
    </div>`;
  }

  get #request(): ListRequest {
    return listRequest(this, { page: this.language.inherited, player: this.look.lang }, { text: ENGLISH_PACK });
  }

  #fail(error: unknown): void {
    fire(this, 'hangman-error', { error: asHangmanError(error) });
  }
}
