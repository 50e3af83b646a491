import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { GameState, Slot } from '../../core/game/types.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { cssVariables } from '../shared/css-variables.js';
import { Panel } from '../shared/panel.js';
import { describeLength, describePattern } from '../text/describe.js';
import { directionOf } from '../../locales/message.js';
import { wordStyles } from './word.styles.js';

/** Slots between spaces. Digits read left to right in any script, so a number stays in one piece. */
function splitIntoRuns(slots: readonly Slot[], dir: string): Slot[][] {
  const runs: Slot[][] = [[]];
  const isDigits = (slot?: Slot): boolean => slot?.state === 'plain' && /^[\p{N}a-z]+$/iu.test(slot.text ?? '');
  for (const slot of slots) {
    const run = runs.at(-1) ?? [];
    if (slot.text === ' ') runs.push([]);
    else if (dir === 'rtl' && isDigits(slot) && isDigits(run.at(-1)))
      run.push({ ...slot, text: `${run.pop()?.text}${slot.text}` });
    else run.push(slot);
  }
  return runs;
}

/**
 * The word, as a blank for each hidden letter.
 *
 * @tag hangman-word
 * @csspart slot - One character. It also has its state as a part: `hidden`, `found`, `given`, `missed` or `plain`.
 */
export class HangmanWordElement extends Panel {
  static override styles: CSSResultGroup = [baseStyles, containerStyles, wordStyles];

  protected override renderRound(state: GameState, waiting: boolean): TemplateResult {
    const { t, locale, dir } = this.language;
    const wordDir = directionOf(state.keys[0]?.letter ?? '');
    const runs = splitIntoRuns(state.slots, wordDir);
    // Arabic letters, standing alone, are wider than others.
    const pitch = wordDir === 'rtl' ? 1.25 : 1.02;
    const widthInEm = (slots: readonly Slot[]): number => slots.length * pitch + 0.8;
    const widths = { pitch, whole: widthInEm(state.slots), longest: Math.max(...runs.map(widthInEm)) };
    let index = 0;
    const renderSlot = ({ state, text }: Slot): TemplateResult =>
      html`<span part="slot ${state}" ${cssVariables({ index: index++ })}>${text ? html`<span>${text}</span>` : nothing}</span>`;

    return html`<div class=${waiting ? 'waiting' : state.status} lang=${locale} ?inert=${waiting} role="img" aria-label=${describePattern(state, t)}>
      <div class="phrase" lang=${state.locale} dir=${wordDir} ${cssVariables(widths)}>
        ${runs.map((run) => html`<div class="run">${run.map(renderSlot)}</div>`)}
      </div>
      <div class="quiet" dir=${dir}>${waiting ? '\u00a0' : describeLength(state, t)}</div>
    </div>`;
  }
}
