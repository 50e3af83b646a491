import type { ReactiveController } from 'lit';
import type { Player, ScoreStore } from '../../../scores.js';
import type { ModeElement } from '../shared/mode-element.js';
import { openStore, storeWatchers } from '../shared/open-store.js';
import { TaskController } from '../shared/task-controller.js';
import type { ArcadePreferences } from './preferences.js';

export interface Standing {
  readonly store: ScoreStore;
  readonly keeps: boolean;
  /** Absent for a guest, and while the store cannot be reached. */
  readonly wins?: number;
}

/** Who is playing, and how many wins they have. */
export class AccountController implements ReactiveController {
  /** The job that signs up or in. */
  readonly signing: TaskController<void>;
  readonly #standing: TaskController<Standing>;
  readonly #host: ModeElement;
  readonly #preferences: ArcadePreferences;

  constructor(host: ModeElement, preferences: ArcadePreferences) {
    this.#host = host;
    this.#preferences = preferences;
    this.signing = new TaskController(host);
    this.#standing = new TaskController(host);
    host.addController(this);
  }

  get player(): Player | undefined {
    const { playerId: id, playerName: name } = this.#preferences.chosen;
    return id && name ? { id, name } : undefined;
  }

  get standing(): Standing | undefined {
    return this.#standing.value;
  }

  /** Signs up where there is a `name`, and else signs in. */
  sign(email: string, name: string | undefined, onDone: () => void): void {
    this.signing.run(async (signal) => {
      const { store } = await openStore(this.#host);
      const player = await (name === undefined ? store.signIn(email) : store.signUp(name, email));
      signal.throwIfAborted();
      this.become(player);
      onDone();
    });
  }

  become(player: Player | undefined): void {
    this.#preferences.choose('playerId', player?.id);
    this.#preferences.choose('playerName', player?.name);
  }

  hostUpdate(): void {
    const { store, sheet, classCode, storageKey } = this.#host;
    const id = this.player?.id;
    this.#standing.follow([store, sheet, classCode, storageKey, id], async () => {
      const opened = await openStore(this.#host);
      // The greeting does without the wins rather than show an error.
      const stats = id === undefined ? undefined : await opened.store.stats(id).catch(() => undefined);
      return { ...opened, wins: stats?.won };
    });
  }

  hostConnected(): void {
    storeWatchers.add(this.#standing.retry);
  }

  hostDisconnected(): void {
    storeWatchers.delete(this.#standing.retry);
  }
}
