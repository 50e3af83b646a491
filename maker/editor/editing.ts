import { newGameId, type Change, type Game } from '../game.js';
import type { Bin } from '../library/bin.js';
import { editBetween, undoOf, type Edit, type KeptStep } from './logic/undo.js';

const TYPING_PAUSE_MS = 200;
/** With more rows than this, checking and storing the game at each key would slow her typing. */
const LONG_LIST = 300;

/** What was done. It is a function so that it follows the page's language. */
export type Notice = () => string;

interface Host {
  readonly game: () => Game;
  readonly send: (change: Change) => void;
  readonly redraw: () => void;
  readonly bin: Bin<KeptStep>;
}

interface Step {
  readonly id: string;
  readonly notice: Notice;
  readonly edit: Edit;
}

/** How the views change one game: at once, after a pause in typing, or with a way back. */
export class Editing {
  notice?: Notice;
  /** The language that a list named. */
  detected?: string;
  /** The language that she picked for the words in this visit. */
  picked?: string;
  readonly #host: Host;
  #steps: Step[] = [];
  #waiting?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    this.#host = host;
  }

  get game(): Game {
    return this.#host.game();
  }

  /** The words' language if she chose it herself. A new game's is only the page's, which must not pick a list's column. */
  get chosenLanguage(): string | undefined {
    return this.picked === this.game.wordsLang ? this.picked : undefined;
  }

  get canUndo(): boolean {
    return !!this.notice && this.notice === this.#steps.at(-1)?.notice;
  }

  change(change: Change): void {
    this.flush();
    this.#host.send(change);
  }

  /** For a change that the next key may replace. */
  type(change: Change): void {
    if (this.game.words.length > LONG_LIST) this.afterPause(() => this.change(change));
    else this.change(change);
  }

  afterPause(action: () => void): void {
    clearTimeout(this.#timer);
    this.#waiting = action;
    this.#timer = setTimeout(this.flush, TYPING_PAUSE_MS);
  }

  /** Does not wait for the pause, so that nothing is handed out or closed without her last keys. */
  readonly flush = (): void => {
    const action = this.#waiting;
    this.#waiting = undefined;
    action?.();
  };

  undoable(change: Change, notice: Notice): void {
    this.flush();
    const step = { id: newGameId(), notice, edit: editBetween(this.game, change(this.game)) };
    this.#steps.push(step);
    void this.#host.bin.put(step.id, { ...step, gameId: this.game.id, notice: notice() });
    this.notice = notice;
    this.change(change);
  }

  /** `whenLast` is shown once there is nothing more to undo. */
  undo(whenLast: Notice): void {
    const step = this.#steps.pop();
    this.notice = this.#steps.at(-1)?.notice ?? whenLast;
    if (!step) return;
    this.change(undoOf(step.edit));
    void this.#host.bin.drop(step.id);
  }

  /** Takes up the steps that earlier visits left. */
  async recall(): Promise<void> {
    const kept = await this.#host.bin.values();
    const isEarlier = ({ id, gameId }: KeptStep): boolean =>
      gameId === this.game.id && !this.#steps.some((step) => step.id === id);
    this.#steps.unshift(...kept.filter(isEarlier).map((step) => ({ ...step, notice: (): string => step.notice })));
    this.notice ??= this.#steps.at(-1)?.notice;
    this.#host.redraw();
  }

  say(notice: Notice): void {
    this.notice = notice;
    this.#host.redraw();
  }
}
