import type { ReactiveController, ReactiveElement } from 'lit';
import type { Memory } from './memory.js';

/** For each setting: what it may hold, so that a damaged one is ignored, and the attribute's value that it overrides. */
export type PreferenceRules<Name extends string> = Readonly<
  Record<Name, readonly [valid: RegExp, attribute: () => string | number | undefined]>
>;

export type Choices<Name extends string> = Readonly<Partial<Record<Name, string>>>;

export const VALID_LIVES = /^[1-9]\d?$/;
export const VALID_LANGUAGE = /^[a-z]{2,3}(-\w{2,4})*$/;

/** The player's choices. Each beats its attribute until the page changes that attribute. */
export class Preferences<Name extends string> implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #memory: Memory;
  readonly #rules: PreferenceRules<Name>;
  readonly #lastAttributes = new Map<Name, string>();

  constructor(host: ReactiveElement, memory: Memory, rules: PreferenceRules<Name>) {
    this.#host = host;
    this.#memory = memory;
    this.#rules = rules;
    host.addController(this);
  }

  get chosen(): Choices<Name> {
    const values: Partial<Record<Name, string>> = {};
    for (const name in this.#rules) {
      const choice = this.#memory.data.settings[name];
      const [valid] = this.#rules[name];
      if (choice && valid.test(choice.value) && choice.over === this.attribute(name)) values[name] = choice.value;
    }
    return values;
  }

  attribute(name: Name): string {
    const [, attribute] = this.#rules[name];
    return String(attribute() ?? '');
  }

  /** Changes only the settings named. `undefined`, or the attribute's own value, takes a choice back. */
  choose(changes: Choices<Name>): void {
    const choices = (Object.keys(changes) as Name[]).map((name) => {
      const value = changes[name];
      const over = this.attribute(name);
      return [name, value === undefined || value === over ? undefined : { value, over }] as const;
    });
    this.#memory.update(({ settings }) => ({ settings: { ...settings, ...Object.fromEntries(choices) } }));
    this.#host.requestUpdate();
  }

  /** Forgets a choice when its attribute changes, so that it does not return if the attribute does. */
  hostUpdate(): void {
    for (const name in this.#rules) {
      const choice = this.#memory.data.settings[name];
      const attribute = this.attribute(name);
      // Only on a change here: a choice that arrives from another page is that page's business.
      const hasChanged = attribute !== this.#lastAttributes.get(name);
      this.#lastAttributes.set(name, attribute);
      if (hasChanged && choice && choice.over !== attribute) this.choose({ [name]: undefined } as Choices<Name>);
    }
  }
}
