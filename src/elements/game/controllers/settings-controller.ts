import type { Session } from '../../../core/modes/session.js';
import { hash } from '../../../core/random.js';
import type { Memory } from '../../memory/memory.js';
import { Preferences, VALID_LANGUAGE, VALID_LIVES } from '../../memory/preferences.js';
import { isOn } from '../../shared/attribute-values.js';
import type { GameAttributes } from '../game-attributes.js';
import { gameRequest, sameRequest, type GameRequest, type SettingName, type Settings } from '../requests.js';

export interface SettingsHooks {
  readonly pageLocale: () => string;
  readonly session: () => Session | undefined;
  readonly leave: () => void;
}

/** The settings of `<hangman-game>`. A change that ends the round in play waits for the player's word. */
export class SettingsController extends Preferences<SettingName | 'spareList'> {
  /** Chosen, but not yet confirmed. */
  pending?: Settings;
  /** A list that is too long to store. It is played for this visit, and the stored one stays as it is. */
  #unstored?: { readonly settings: Settings; readonly over: string };
  readonly #host: GameAttributes;
  readonly #memory: Memory;
  readonly #hooks: SettingsHooks;

  constructor(host: GameAttributes, memory: Memory, hooks: SettingsHooks) {
    super(host, memory, {
      lives: [VALID_LIVES, (): number | string | undefined => host.lives],
      wordLength: [/^\d*$/, (): number | string | undefined => host.wordLength],
      category: [/^/, (): string | undefined => host.category],
      difficulty: [/^(easy|medium|hard|)$/, (): string | undefined => host.difficulty],
      lang: [VALID_LANGUAGE, hooks.pageLocale],
      list: [/./, (): number => hash(`${host.src} ${JSON.stringify(host.words)}`)],
      spareList: [/./, String],
      listLang: [VALID_LANGUAGE, String],
      pageKeys: [/^off$/, String],
      timeLimit: [/^$/, (): number | string | undefined => host.timeLimit],
    });
    this.#host = host;
    this.#memory = memory;
    this.#hooks = hooks;
  }

  /** Without the settings sheet the player could not undo a choice made there, so none applies. */
  get values(): Settings {
    return isOn(this.#host.controls) ? { ...this.chosen, ...this.unstoredList } : { pageKeys: this.chosen.pageKeys };
  }

  get unstoredList(): Settings | undefined {
    return this.#unstored?.over === this.attribute('list') ? this.#unstored.settings : undefined;
  }

  /** Only a list that can be stored replaces the stored one. A list that is taken out of play is kept as `spareList`. */
  override choose(changes: Settings): void {
    if (!('list' in changes)) return super.choose(changes);
    const { list, listLang, spareList } = this.chosen;
    const last = this.#memory.data.settings.list?.value ?? spareList;
    this.#unstored = undefined;
    super.choose({ ...changes, spareList: changes.list ? undefined : last });
    if (this.#memory.isStored('list')) return;
    this.#unstored = { settings: { list: changes.list, listLang: changes.listLang }, over: this.attribute('list') };
    super.choose({ list, listLang, spareList: list ? undefined : last });
  }

  get request(): GameRequest {
    return this.requestWith({});
  }

  requestWith(changes: Settings = {}): GameRequest {
    return gameRequest(this.#host, this.#hooks.pageLocale(), { ...this.values, ...changes });
  }

  readonly propose = (changes: Settings): void => {
    this.pending = { ...this.pending, ...changes };
    if (!this.#leavesSession || !this.#hooks.session()?.atStake) this.confirm();
    this.#host.requestUpdate();
  };

  readonly confirm = (): void => {
    if (this.#leavesSession) this.#hooks.leave();
    this.choose(this.pending ?? {});
    this.pending = undefined;
  };

  readonly cancel = (): void => {
    this.pending = undefined;
    this.#host.requestUpdate();
  };

  /** Lifts one filter after a choice of the player's left no words. False if the page's own attributes are the cause. */
  widen(): boolean {
    const { values } = this;
    const isOwnList = values.list ?? (this.#host.packs && values.lang);
    const filter = (['category', 'wordLength', 'difficulty'] as const).find(
      (name) => values[name] ?? (isOwnList && this.attribute(name)),
    );
    if (filter) this.choose({ [filter]: isOwnList ? '' : undefined });
    return !!filter;
  }

  /** A day's round that was begun is never left: it waits for the player's return, as each language has its own. */
  get #leavesSession(): boolean {
    const session = this.#hooks.session();
    const isDayBegun = session?.mode.name === 'daily' && (!!session.atStake || session.state.round?.status !== 'playing');
    return !isDayBegun && !sameRequest(this.request, this.requestWith(this.pending));
  }
}
