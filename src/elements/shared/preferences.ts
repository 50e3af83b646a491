import type { ReactiveElement } from 'lit';
import type { MemoryController } from './memory-controller.js';

/** For each setting: what it may hold, so that a damaged one is ignored, and the attribute's value that it overrides. */
export type PreferenceRules<Name extends string> = Readonly<
  Record<Name, readonly [valid: RegExp, attribute: () => string | number | undefined]>
>;

export const VALID_LIVES = /^[1-9]\d?$/;
export const VALID_LANGUAGE = /^[a-z]{2,3}(-\w{2,4})*$/;

/** The player's choices. Each beats its attribute until the page changes that attribute. */
export class Preferences<Name extends string> {
  readonly #host: ReactiveElement;
  readonly #memory: MemoryController;
  readonly #rules: PreferenceRules<Name>;

  constructor(host: ReactiveElement, memory: MemoryController, rules: PreferenceRules<Name>) {
    this.#host = host;
    this.#memory = memory;
    this.#rules = rules;
  }

  get chosen(): Readonly<Partial<Record<Name, string>>> {
    const values: Partial<Record<Name, string>> = {};
    for (const name in this.#rules) {
      const choice = this.#memory.data.settings[name];
      if (choice && this.#rules[name][0].test(choice.value) && choice.over === this.attribute(name)) values[name] = choice.value;
    }
    return values;
  }

  attribute(name: Name): string {
    return String(this.#rules[name][1]() ?? '');
  }

  /** `undefined`, or the attribute's own value, takes a choice back. */
  choose(name: Name, value: string | undefined): void {
    const over = this.attribute(name);
    const choice = value === undefined || value === over ? undefined : { value, over };
    this.#memory.update(({ settings }) => ({ settings: { ...settings, [name]: choice } }));
    this.#host.requestUpdate();
  }

  /** Forgets each choice whose attribute has changed, so that it does not return if the attribute does. */
  dropOverruled(): void {
    const { chosen } = this;
    for (const name in this.#rules) if (this.#memory.data.settings[name] && !(name in chosen)) this.choose(name, undefined);
  }
}
