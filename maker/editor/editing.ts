import { newGameId, type Change, type Game } from '../game.js';
import type { Bin } from '../library/bin.js';
import { remembering, withMovedKeys } from './logic/keys.js';
import { editBetween, isEmpty, undoOf, type Edit, type KeptStep } from './logic/undo.js';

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

/** What she types into one field before she leaves it, which is one step. */
interface Typing {
  readonly id: string;
  readonly field: string;
  readonly start: Game;
}

/** Says what a step did. */
export type Describe = (edit: Edit) => Notice;

/** How the views change one game: at once, after a pause in typing, or with a way back. */
export class Editing {
  notice?: Notice;
  /** The language that a list named. */
  detected?: string;
  /** The language that she picked for the words in this visit. */
  picked?: string;
  readonly #host: Host;
  #steps: Step[] = [];
  #undone: Step[] = [];
  #typing?: Typing;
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

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** What Undo would take back. */
  get lastEdit(): Edit | undefined {
    return this.canUndo ? this.#steps.at(-1)?.edit : undefined;
  }

  /** For a setting. A change of the words goes through `undoable` or `typeInto`. */
  change(change: Change): void {
    this.flush();
    this.#host.send(change);
  }

  /** For an action that the next key may replace. */
  type(action: () => void): void {
    if (this.game.words.length > LONG_LIST) return this.afterPause(action);
    this.flush();
    action();
  }

  /** A change of the words by a key. `changeFrom` is given the game as it was before her first key in this field. */
  typeInto(field: string, changeFrom: (start: Game) => Change, describe: Describe): void {
    if (this.#typing?.field !== field) this.finishTyping();
    const { id, start } = (this.#typing ??= { id: newGameId(), field, start: this.game });
    this.#host.send(remembering(changeFrom(start), start));
    this.#record(id, start, describe);
  }

  /** From here on, what she typed may be handed out, and so keeps its keys. */
  finishTyping(): void {
    this.flush();
    const typing = this.#typing;
    this.#typing = undefined;
    if (!typing || withMovedKeys(this.game, typing.start) === this.game) return;
    const { id, start } = typing;
    const { notice } = this;
    this.#host.send(remembering((game) => withMovedKeys(game, start), start));
    if (notice) this.#record(id, start, () => notice);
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
    this.finishTyping();
    const start = this.game;
    this.#host.send(remembering((game) => withMovedKeys(change(game), game)));
    this.#record(newGameId(), start, () => notice);
    this.notice = notice;
  }

  /** `whenLast` is shown once there is nothing more to undo. */
  undo(whenLast: Notice): void {
    this.finishTyping();
    const step = this.#steps.pop();
    this.notice = this.#steps.at(-1)?.notice ?? whenLast;
    if (!step) return;
    this.#undone.push(this.#reverse(step));
    void this.#host.bin.drop(step.id);
  }

  redo(): void {
    this.finishTyping();
    const step = this.#undone.pop();
    if (step) this.#keep(this.#reverse(step));
  }

  /** Takes a step back, and gives the step that takes that back in turn. */
  #reverse(step: Step): Step {
    const start = this.game;
    this.#host.send(remembering(undoOf(step.edit)));
    return { ...step, edit: editBetween(start, this.game) };
  }

  /** Makes a step of all that has changed since `start`, in place of an earlier one with its id. */
  #record(id: string, start: Game, describe: Describe): void {
    const edit = editBetween(start, this.game);
    const isReplacing = this.#steps.at(-1)?.id === id;
    if (isReplacing) this.#steps.pop();
    if (!isEmpty(edit)) {
      this.#undone = [];
      this.#keep({ id, edit, notice: describe(edit) });
    } else if (isReplacing) {
      this.notice = this.#steps.at(-1)?.notice;
      void this.#host.bin.drop(id);
    }
    this.#host.redraw();
  }

  #keep(step: Step): void {
    this.#steps.push(step);
    this.notice = step.notice;
    void this.#host.bin.put(step.id, { ...step, gameId: this.game.id, notice: step.notice() });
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
