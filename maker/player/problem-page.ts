import { html, type TemplateResult } from 'lit';
import { UnpackError, type Problem } from '../format/unpack.js';
import type { Game } from '../game.js';
import { View } from '../view.js';
import { foot, gameTag, heading, makeYourOwn, showPage } from './frame.js';
import { loadLaterText, t } from './later-text.js';

const LINK_TEXTS = {
  missing: ['pupilLinkMissing', 'pupilLinkAdvice'],
  damaged: ['pupilLinkDamaged', 'pupilLinkAdvice'],
  'too-large': ['pupilTooLarge', 'pupilTooLargeAdvice'],
  newer: ['pupilNewer', 'pupilNewerAdvice'],
  'old-browser': ['pupilOldBrowser', 'pupilOldBrowserAdvice'],
} as const satisfies Record<Problem, unknown>;

const DAMAGED_FILE = ['pupilFileDamaged', 'pupilFileAdvice'] as const;
const TEXTS = { link: LINK_TEXTS, file: { ...LINK_TEXTS, missing: DAMAGED_FILE, damaged: DAMAGED_FILE } };

class ProblemPage extends View {
  readonly #content: () => TemplateResult;

  constructor(content: () => TemplateResult) {
    super();
    this.#content = content;
  }

  protected override render(): TemplateResult {
    return this.#content();
  }
}

customElements.define('pupil-problem', ProblemPage);

export function showProblem(error: unknown, kind: keyof typeof TEXTS, makerUrl?: string): Promise<void> {
  const [title, advice] = TEXTS[kind][error instanceof UnpackError ? error.problem : 'damaged'];
  const content = (): TemplateResult =>
    html`<div class="stage" role="alert"><h1>${t(title)}</h1><p>${t(advice)}</p></div>${foot(makeYourOwn(makerUrl))}`;
  return showPage(new ProblemPage(content), undefined, async () => {
    await loadLaterText();
    return t(title);
  });
}

export function showOldBrowser(game: Game): Promise<void> {
  return showPage(
    new ProblemPage(() => html`<div class="stage">${heading(game)}${gameTag(game, undefined)}</div>${foot()}`),
    game,
  );
}
