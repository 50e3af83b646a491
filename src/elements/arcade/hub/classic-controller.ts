import type { ReactiveController } from 'lit';
import { HangmanGame } from '../../../core/game/hangman-game.js';
import { roundResult } from '../../../core/scores/results.js';
import type { ReviewedGuess } from '../../../core/solver/review.js';
import type { WordQuery, WordSource } from '../../../core/word.js';
import type { Player, Result } from '../../../scores.js';
import { nameIn } from '../shared/fields.js';
import type { ModeElement } from '../shared/mode-element.js';
import { TaskController } from '../shared/task-controller.js';

export const ARCADE_LIVES = 9;

/** Classic play: one round after another, each of them logged. */
export class ClassicController implements ReactiveController {
  game?: HangmanGame;
  query: WordQuery = {};
  /** The round that has just ended. */
  result?: Result;
  /** The log only grows, so a guest's win is held back until they give a name or move on. */
  awaitsName = false;
  hasWrongName = false;
  guestName = '';
  readonly review: TaskController<ReviewedGuess[]>;
  readonly #host: ModeElement;
  readonly #player: () => Player | undefined;

  constructor(host: ModeElement, player: () => Player | undefined) {
    this.#host = host;
    this.#player = player;
    this.review = new TaskController(host);
    host.addController(this);
  }

  get isInPlay(): boolean {
    return this.game?.state.status === 'playing';
  }

  start(source: WordSource, lives: number = ARCADE_LIVES): void {
    this.stop();
    this.#host.starter.run(async (signal) => {
      const game = await HangmanGame.from(source, { ...this.#host.keyOptions, lives, query: this.query, signal });
      this.game = game;
      game.subscribe((state) => {
        this.#host.requestUpdate();
        if (state.status === 'playing') return;
        const player = this.#player();
        this.result = roundResult(state, { mode: 'classic', name: player?.name ?? '', ...(player && { playerId: player.id }) });
        this.awaitsName = !player && state.status === 'won';
        if (!this.awaitsName) void this.#host.log.add(this.result);
      });
    });
  }

  /** Logs the win that was held back, under the name in the field, even if the guest moves on without saving it. */
  readonly sign = (): void => {
    if (!this.awaitsName || !this.result) return;
    const name = nameIn(this.#host.renderRoot, 'guest') ?? '';
    [this.awaitsName, this.hasWrongName] = [false, false];
    this.guestName = name || this.guestName;
    void this.#host.log.add({ ...this.result, name });
  };

  /** A round that was begun counts as lost, so that leaving does not save a streak. */
  stop(): void {
    if (this.game?.state.guesses.length) this.game.giveUp();
    this.sign();
    this.#host.log.clear();
    this.game = this.result = undefined;
  }

  hostConnected(): void {
    addEventListener('pagehide', this.sign);
  }

  hostDisconnected(): void {
    removeEventListener('pagehide', this.sign);
    this.sign();
  }
}
