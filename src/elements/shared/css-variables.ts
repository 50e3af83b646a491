import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Variables = Readonly<Record<string, number>>;

class CssVariables extends Directive {
  #written: Variables = {};

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Lit takes the directive's signature from here
  override render(_variables: Variables): typeof noChange {
    return noChange;
  }

  override update({ element }: ElementPart, [variables]: [Variables]): typeof noChange {
    for (const [name, value] of Object.entries(variables)) {
      if (value !== this.#written[name]) (element as HTMLElement).style.setProperty(`--${name}`, String(value));
    }
    this.#written = variables;
    return noChange;
  }
}

/** Sets custom properties from script. `styleMap` starts with a style attribute, which a strict CSP blocks. */
export const cssVariables = directive(CssVariables);
