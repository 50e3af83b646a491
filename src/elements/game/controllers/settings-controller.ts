import { hash } from '../../../core/random.js';
import { isOn } from '../../shared/attribute-values.js';
import type { GameAttributes } from '../game-attributes.js';
import type { MemoryController } from './memory-controller.js';

/** What each setting may hold, so that a damaged one is ignored. An empty filter means "any". */
const VALID = {
  lives: /^[1-9]\d?$/,
  wordLength: /^\d*$/,
  category: /^/,
  difficulty: /^(easy|medium|hard|)$/,
  lang: /^[a-z]{2,3}(-\w{2,4})*$/,
  list: /./,
  pageKeys: /^off$/,
};

export type SettingName = keyof typeof VALID;

export type Settings = Readonly<Partial<Record<SettingName, string>>>;

/** The player's choices. Each beats its attribute until the page changes that attribute. */
export class SettingsController {
  readonly #host: GameAttributes;
  readonly #memory: MemoryController;
  readonly #pageLocale: () => string;

  constructor(host: GameAttributes, memory: MemoryController, pageLocale: () => string) {
    this.#host = host;
    this.#memory = memory;
    this.#pageLocale = pageLocale;
  }

  get values(): Settings {
    // Without the panel, the player could not undo a choice.
    const names = isOn(this.#host.controls) ? (Object.keys(VALID) as SettingName[]) : ['pageKeys' as const];
    const chosen = names.flatMap((name) => {
      const choice = this.#memory.data.settings[name];
      return choice && VALID[name].test(choice.value) && choice.over === this.#attribute(name)
        ? [[name, choice.value] as const]
        : [];
    });
    return Object.fromEntries(chosen);
  }

  /** `undefined`, or the attribute's own value, takes a choice back. */
  choose(name: SettingName, value: string | undefined): void {
    const over = this.#attribute(name);
    const choice = value === undefined || value === over ? undefined : { value, over };
    this.#memory.update(({ settings }) => ({ settings: { ...settings, [name]: choice } }));
    this.#host.requestUpdate();
  }

  /** Forgets each choice whose attribute has changed, so that it does not return if the attribute does. */
  dropOverruled(): void {
    for (const name of Object.keys(VALID) as SettingName[]) {
      const choice = this.#memory.data.settings[name];
      if (choice && choice.over !== this.#attribute(name)) this.choose(name, undefined);
    }
  }

  /** Lifts one filter after a choice of the player's left no words. False if the page's own attributes are the cause. */
  widen(): boolean {
    const { values } = this;
    const filters = ['category', 'wordLength', 'difficulty'] as const;
    const isOwnList = values.list ?? (this.#host.packs && values.lang);
    const filter = filters.find((name) => values[name] ?? (isOwnList && this.#attribute(name)));
    if (filter) this.choose(filter, isOwnList ? '' : undefined);
    return !!filter;
  }

  #attribute(name: SettingName): string {
    const host = this.#host;
    if (name === 'lang') return this.#pageLocale();
    if (name === 'list') return String(hash(`${host.src} ${JSON.stringify(host.words)}`));
    return name === 'pageKeys' ? '' : String(host[name] ?? '');
  }
}
