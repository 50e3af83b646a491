// The editor's form controls.
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { directive, Directive, type AttributePart, type DirectiveResult } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import { corrected, type Range } from './logic/settings.js';

class UnlessTyping extends Directive {
  render(value: string): string {
    return value;
  }

  override update({ element }: AttributePart, [value]: [string]): unknown {
    const input = element as HTMLInputElement;
    const isTyping = input === document.activeElement && document.hasFocus();
    // Compared with the field itself, since Lit knows only the value that it last set, and not what she typed.
    if (!isTyping && input.value !== value) input.value = value;
    return noChange;
  }
}

/** A field's value, except while she is typing in it: the stored game may be a few keys behind. */
export const unlessTyping: (value: string) => DirectiveResult = directive(UnlessTyping);

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function selectField<Value extends string>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<label class="wide">${label}
    <select @change=${(event: Event): void => choose(valueOf(event) as Value)}>
      ${options.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

export function checkField(label: string, isOn: boolean, turn: (isOn: boolean) => void): TemplateResult {
  const onChange = ({ target }: Event): void => turn((target as HTMLInputElement).checked);
  return html`<label class="switch wide"><input type="checkbox" role="switch" .checked=${live(isOn)} @change=${onChange} />${label}</label>`;
}

interface NumberField extends Range {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty field means. Without it, an emptied field gets its number back. */
  readonly empty?: string;
  readonly take: (value: number | undefined) => void;
}

/** A number in range counts as it is typed. Any other is corrected, in the field, once she has finished. */
export function numberField(field: NumberField): TemplateResult {
  const { label, value, empty, min, max, take } = field;
  const onInput = ({ target }: Event): void => {
    const { valueAsNumber } = target as HTMLInputElement;
    if (corrected(valueAsNumber, field) === valueAsNumber) take(valueAsNumber);
  };
  const onChange = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const number = corrected(input.valueAsNumber, field) ?? (empty ? undefined : value);
    input.value = String(number ?? '');
    take(number);
  };
  return html`<label>${label}
    <input type="number" inputmode="numeric" min=${min} max=${max} placeholder=${empty ?? nothing}
      .value=${unlessTyping(String(value ?? ''))} @input=${onInput} @change=${onChange} />
  </label>`;
}
