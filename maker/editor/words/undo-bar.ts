// Says what the last edit did, and offers the ways back.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button } from '../../controls.js';
import type { Describe, Editing } from '../editing.js';
import { overrule } from '../logic/keys.js';
import { retypedIn } from '../logic/undo.js';
import { t } from '../text.js';

type Run = (act: () => void) => void;

const verdict = (word: string, isCorrection: boolean): string => t(isCorrection ? 'editCorrected' : 'editNewWord', { word });

export const describeTyping: Describe = (edit) => {
  const retyped = retypedIn(edit);
  return () => (retyped ? verdict(retyped.row.text, retyped.row.key === retyped.old.key) : t('editChanged'));
};

/** No rule can tell every typo from another word, so she has the last word. */
function otherVerdict(editing: Editing, run: Run): unknown {
  const retyped = editing.lastEdit && retypedIn(editing.lastEdit);
  if (!retyped || retyped.row.accept?.length !== retyped.old.accept?.length) return nothing;
  const { old, row } = retyped;
  const isCorrection = old.key === row.key;
  const act = (): void => editing.undoable(overrule(old, row.key), () => verdict(row.text, !isCorrection));
  const label = isCorrection ? t('editOtherWord') : t('editKeepResults', { word: old.text });
  return html`<button type="button" class="inline" @click=${(): void => run(act)}>${label}</button>`;
}

export function undoBar(editing: Editing, run: Run): TemplateResult {
  const { notice, canUndo, canRedo } = editing;
  const undo = button(t('editUndo'), () => run(() => editing.undo(() => t('editUndone'))));
  const redo = button(t('editRedo'), () => run(() => editing.redo()));
  // Keyed, so that a double tap is seen to land on another button, and takes one step only.
  return html`<div class="undo-bar ${notice ? 'shown' : ''}" tabindex="-1">
    <span><span role="status">${notice?.()}</span> ${otherVerdict(editing, run)}</span>
    ${keyed(notice, html`<div class="row">${canRedo ? redo : nothing} ${canUndo ? undo : nothing}</div>`)}
  </div>`;
}
