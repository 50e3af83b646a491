import { html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import type { GameState, Slot } from '../../core/game/types.js';
import { baseStyles, containerStyles } from '../shared/base.styles.js';
import { cssVariables } from '../shared/css-variables.js';
import { Panel } from '../shared/panel.js';
import { describeLength, describeLives, describePattern } from '../text/describe.js';
import { directionOf } from '../../locales/message.js';
import { wordStyles } from './word.styles.js';

/** How a script's slots differ from Latin ones, in em. The first row that matches the keys counts. */
const SHAPES: readonly { readonly script: RegExp; readonly pitch: number; readonly look?: 'tall' | 'blocks' }[] = [
  { script: /\p{sc=Hang}/u, pitch: 1.35, look: 'blocks' },
  { script: /[ぁ-ヺ]/, pitch: 1.2 },
  { script: /\p{sc=Deva}/u, pitch: 1.4, look: 'tall' },
  { script: /\p{sc=Thai}/u, pitch: 1.15, look: 'tall' },
];

/** A vowel that is written under its consonant, not beside it. */
const FLAT_VOWEL = /^[ㅗㅛㅜㅠㅡ]$/;
const ENDS_IN_VIRAMA = /\u094d\p{Join_C}?$/u;

/** One slot, or several that are drawn as one. */
interface Cell extends Slot {
  readonly span: number;
}

/** Digits read left to right in any script, and the consonants of a conjunct take one shape, so these stay in one piece. */
function joins(cell: Cell, slot: Slot, dir: string): boolean {
  const isDigits = ({ state, text = '' }: Slot): boolean => state === 'plain' && /^[\p{N}a-z]+$/iu.test(text);
  if (dir === 'rtl') return isDigits(cell) && isDigits(slot);
  return cell.state === slot.state && ENDS_IN_VIRAMA.test(cell.text ?? '');
}

/** Cells between spaces. */
function splitIntoRuns(slots: readonly Slot[], dir: string): Cell[][] {
  const runs: Cell[][] = [[]];
  for (const slot of slots) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    if (slot.text === ' ') runs.push([]);
    else if (last && joins(last, slot, dir))
      run.splice(-1, 1, { ...slot, text: `${last.text}${slot.text}`, span: last.span + 1 });
    else run.push({ ...slot, span: 1 });
  }
  return runs;
}

function contentOf({ text, parts }: Slot): unknown {
  if (text) return html`<span>${text}</span>`;
  return parts?.map((part) => html`<b class=${FLAT_VOWEL.test(part) ? 'flat' : nothing}>${part}</b>`);
}

/**
 * The word, as a blank for each hidden letter.
 *
 * @tag hangman-word
 * @csspart slot - One character. It also has its state as a part: `hidden`, `found`, `given`, `missed` or `plain`.
 */
export class HangmanWordElement extends Panel {
  static override styles: CSSResultGroup = [baseStyles, containerStyles, wordStyles];

  /** @internal */
  protected override announce(state: GameState): string {
    const { t } = this.language;
    if (state.status !== 'playing') return `${t(state.status)} ${t('answer', { word: state.answer ?? '' })}`;
    return `${describePattern(state, t)}. ${describeLives(state, t)}.`;
  }

  protected override renderRound(state: GameState, waiting: boolean): TemplateResult {
    if (!state.slots.length) return html``;
    const { t, locale, dir } = this.language;
    const firstKey = state.keys[0]?.letter ?? '';
    const wordDir = directionOf(firstKey);
    const runs = splitIntoRuns(state.slots, wordDir);
    // Arabic letters, standing alone, are wider than others.
    const { pitch = wordDir === 'rtl' ? 1.25 : 1.02, look = '' } = SHAPES.find(({ script }) => script.test(firstKey)) ?? {};
    const widthInEm = (count: number): number => count * pitch + 0.8;
    const lengths = runs.map((run) => run.reduce((sum, { span }) => sum + span, 0));
    const widths = { pitch, whole: widthInEm(state.slots.length), longest: widthInEm(Math.max(...lengths)) };
    let index = 0;
    const renderSlot = (cell: Cell): TemplateResult =>
      html`<span part="slot ${cell.state}" ${cssVariables({ index: index++, span: cell.span })}>${contentOf(cell)}</span>`;

    return html`<div class=${waiting ? 'waiting' : state.status} lang=${locale} ?inert=${waiting} role="img" aria-label=${describePattern(state, t)}>
      <div class="phrase ${look}" lang=${state.locale} dir=${wordDir} ${cssVariables(widths)}>
        ${runs.map((run) => html`<div class="run">${run.map(renderSlot)}</div>`)}
      </div>
      <div class="quiet" dir=${dir} ?hidden=${!!state.activity}>${waiting ? '\u00a0' : describeLength(state, t)}</div>
    </div>`;
  }
}
