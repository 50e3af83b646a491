import { initialState } from '@lit/task';
import type { ReactiveController, ReactiveElement } from 'lit';
import { SheetStore } from '../../../core/scores/sheet/sheet-store.js';
import type { Player } from '../../../scores.js';
import { given } from '../../shared/attribute-values.js';
import { Job } from '../../shared/job.js';
import { openStore, storeWatchers, type StoreChoice } from '../shared/open-store.js';
import type { ArcadePreferences } from './preferences.js';

/** A sign-up where there is a `name`, and else a sign-in. */
export interface Signing {
  readonly email: string;
  readonly name?: string;
  readonly code?: string;
}

interface Wins {
  /** The player's id. */
  readonly id?: string;
  readonly count?: number;
}

/** Who is playing, and how many wins they have. */
export class AccountController implements ReactiveController {
  readonly signing: Job<[Signing?], Player>;
  readonly #wins: Job<unknown[], Wins>;
  readonly #preferences: ArcadePreferences;
  readonly #host: StoreChoice;

  constructor(host: ReactiveElement & StoreChoice, preferences: ArcadePreferences, onSigned: () => void) {
    const sign = async ({ email, name, code }: Signing): Promise<Player> => {
      const { store } = await openStore(host);
      if (name !== undefined) return store.signUp(name, email);
      // Without the code: on a shared computer, showing it would hand it to whoever knows the email.
      return { ...(await store.signIn(email, code)), code: undefined };
    };
    this.#host = host;
    this.#preferences = preferences;
    this.signing = new Job<[Signing?], Player>(host, {
      task: ([signing]): Promise<Player> | typeof initialState => (signing ? sign(signing) : initialState),
      onComplete: (player): void => {
        this.become(player);
        if (!player.code) onSigned();
      },
    });
    this.#wins = new Job(host, {
      args: (): unknown[] => [host.store, host.sheet, host.classCode, host.storageKey, this.player?.id],
      task: async (): Promise<Wins> => {
        const id = this.player?.id;
        const { store } = await openStore(host);
        return { id, count: id === undefined ? undefined : (await store.stats(id)).won };
      },
    });
    host.addController(this);
  }

  get player(): Player | undefined {
    const { playerId: id, playerName: name } = this.#preferences.chosen;
    return id && name ? { id, name } : undefined;
  }

  /** Whether signing in on a new device needs the player's code. */
  get usesCodes(): boolean {
    const { store, sheet } = this.#host;
    return store ? store instanceof SheetStore : !!given(sheet);
  }

  /** Absent for a guest, and while the store has not answered or has failed. */
  get wins(): number | undefined {
    const { id, count } = this.#wins.value ?? {};
    return id === this.player?.id ? count : undefined;
  }

  become(player: Player | undefined): void {
    this.#preferences.choose({ playerId: player?.id, playerName: player?.name });
  }

  /** Drops a sign-in that is under way, its error, or the new code on show. */
  leave(): void {
    void this.signing.run([]);
  }

  hostConnected(): void {
    storeWatchers.add(this.#wins.retry);
  }

  hostDisconnected(): void {
    storeWatchers.delete(this.#wins.retry);
  }
}
