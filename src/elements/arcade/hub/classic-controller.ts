import { hasRoundInPlay, ruleMarks } from '../../../core/modes/mode-setup.js';
import { classicResult } from '../../../core/modes/points.js';
import type { SavedSession } from '../../../core/modes/saved-session.js';
import { Session } from '../../../core/modes/session.js';
import { hash } from '../../../core/random.js';
import { ownersKey } from '../../../core/storage/autosave.js';
import type { WordQuery, WordSource } from '../../../core/word.js';
import type { Player, Result } from '../../../scores.js';
import type { Memory } from '../../memory/memory.js';
import { AutosaveController } from '../../memory/autosave-controller.js';
import { fire } from '../../shared/events.js';
import { Job } from '../../shared/job.js';
import { asHangmanError } from '../../text/describe-error.js';
import type { LogController } from '../shared/log-controller.js';
import type { ModeAttributes } from '../shared/mode-attributes.js';
import { claimSession, ownSession } from '../shared/own-session.js';
import type { ArcadeWords } from '../shared/words.js';
import type { GuestWin } from './guest-win.js';
import type { Activity } from './navigation.js';

export interface ClassicParts {
  readonly memory: Memory;
  readonly words: ArcadeWords;
  readonly log: LogController;
  readonly guest: GuestWin;
  /** Whether the player is at the board. */
  readonly isOn: () => boolean;
  readonly lives: () => number;
  readonly player: () => Player | undefined;
}

/** The list, while the player is at the board, and what else a new session is needed for. */
type Inputs = [WordSource | undefined, ...unknown[]];

/** Classic play: a session that is stored, with each round logged for the player who began it, whoever has signed in since. */
export class ClassicController implements Activity {
  /** It fails where an attribute is wrong. */
  readonly opening: Job<Inputs, void>;
  readonly #host: ModeAttributes;
  readonly #parts: ClassicParts;
  readonly #autosave: AutosaveController;
  #open?: { readonly session: Session; readonly stops: readonly (() => void)[] };
  #chosen?: { readonly source?: WordSource; readonly query: WordQuery };

  constructor(host: ModeAttributes, parts: ClassicParts) {
    this.#host = host;
    this.#parts = parts;
    this.#autosave = new AutosaveController(host, parts.memory);
    this.opening = new Job<Inputs, void>(host, {
      args: (): Inputs => [parts.isOn() ? parts.words.list.result : undefined, host.storageKey, this.storedName],
      task: ([source]): void => {
        this.#close();
        if (source) this.#start(source);
      },
      onError: (error): void => fire(host, 'hangman-error', { error: asHangmanError(error) }),
    });
  }

  get session(): Session | undefined {
    return this.#open?.session;
  }

  /** What the session is stored under. Pages that share a `storage-key` do not resume each other's words or rules. */
  get storedName(): string {
    const { src, words, packs, wordsLang, sheet, columns } = this.#host;
    // These count only where they are set, so that a page without them finds what it has stored.
    const variants = [...(columns ? [columns] : []), ...ruleMarks(this.#parts.words.rules)];
    return `classic|${hash(JSON.stringify([src, words, packs, wordsLang, sheet, ...variants]))}`;
  }

  /** The stored round that the present player has not finished. */
  get unfinished(): SavedSession | undefined {
    const stored = ownSession(this.#parts.memory, this.storedName, this.#parts.player()?.id);
    return hasRoundInPlay(stored) ? stored : undefined;
  }

  /** The player's choice of words, which lasts as long as the list does. */
  get query(): WordQuery {
    return this.#chosen?.source === this.#parts.words.list.result ? (this.#chosen?.query ?? {}) : {};
  }

  narrow(change: WordQuery): void {
    this.#chosen = { source: this.#parts.words.list.result, query: { ...this.query, ...change } };
    this.#host.requestUpdate();
  }

  /** Opens the present player's session in place of somebody else's, and tells whether it had to. */
  handOver(): boolean {
    this.#parts.memory.refresh();
    const isOthers = this.session?.owner !== this.#parts.player()?.id;
    if (isOthers) this.opening.retry();
    return isOthers;
  }

  mayLeave(): boolean {
    return this.#parts.guest.mayMoveOn();
  }

  leave(): void {
    this.#parts.memory.refresh();
    this.session?.leave();
    // A round that has ended stays stored, so that another tab which shows it learns of the end.
    if (!this.session?.game) this.#autosave.leave();
    this.#close();
  }

  #start(source: WordSource): void {
    const { memory, words, lives, log, guest } = this.#parts;
    const player = this.#parts.player();
    const saved = this.unfinished;
    claimSession(memory, this.storedName, player?.id);
    this.#dropOthersEndedPlay(player?.id);
    const query = saved && !this.#chosen ? saved.options.query : this.query;
    const session = new Session(source, { ...words.options, lives: lives(), query, owner: player?.id });
    this.#autosave.start(session, this.storedName);
    // A round that had ended is not shown again. If no word can be drawn, the board says so.
    if (!saved) session.next().catch(() => undefined);
    const stopWatching = session.watch((event) => {
      if (event.type === 'end') this.#log(classicResult(event.id, event.state, player));
      if (event.type !== 'start') return;
      guest.settle();
      log.clear();
    });
    this.#open = { session, stops: [stopWatching, session.subscribe(() => this.#host.requestUpdate())] };
  }

  /** Few sessions are kept, and a class that shares a computer must not crowd out a game that is unfinished. */
  #dropOthersEndedPlay(owner: string | undefined): void {
    const isKept = ([key, saved]: [string, SavedSession | undefined]): boolean =>
      key === ownersKey(this.storedName, owner) || !key.startsWith(`${this.storedName}|`) || hasRoundInPlay(saved);
    this.#parts.memory.update(({ sessions }) => ({ sessions: Object.fromEntries(Object.entries(sessions).filter(isKept)) }));
  }

  #close(): void {
    this.#autosave.stop();
    for (const stop of this.#open?.stops ?? []) stop();
    this.#open = undefined;
    this.#parts.guest.settle();
    this.#parts.log.clear();
  }

  #log(result: Result): void {
    if (!result.playerId && result.outcome === 'won') this.#parts.guest.add(result);
    else void this.#parts.log.add(result);
  }
}
