import type { Change, Game } from '../game.js';
import { undoOf } from './logic/undo.js';

const TYPING_PAUSE_MS = 200;
/** With more rows than this, checking and storing the game at each key would slow her typing. */
const LONG_LIST = 300;
const UNDO_STEPS = 30;

/** What was done. It is a function so that it follows the page's language. */
export type Notice = () => string;

interface Host {
  readonly game: () => Game;
  readonly send: (change: Change) => void;
  readonly redraw: () => void;
}

/** How the views change one game: at once, after a pause in typing, or with a way back. */
export class Editing {
  notice?: Notice;
  /** The language that a list named. */
  detected?: string;
  readonly #host: Host;
  #steps: { readonly notice: Notice; readonly undo: Change }[] = [];
  #waiting?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: Host) {
    this.#host = host;
  }

  get game(): Game {
    return this.#host.game();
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
    const undo = undoOf(this.game, change(this.game));
    this.#steps = [...this.#steps, { notice, undo }].slice(-UNDO_STEPS);
    this.notice = notice;
    this.change(change);
  }

  /** `whenLast` is shown once there is nothing more to undo. */
  undo(whenLast: Notice): void {
    const step = this.#steps.pop();
    this.notice = this.#steps.at(-1)?.notice ?? whenLast;
    if (step) this.change(step.undo);
  }

  say(notice: Notice): void {
    this.notice = notice;
    this.#host.redraw();
  }
}
