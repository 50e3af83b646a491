import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { button, singleClick } from '../controls.js';
import type { Game } from '../game.js';
import { View } from '../view.js';
import './copy-field.js';
import { download, fileName } from './download.js';
import { embedSnippet } from './embed.js';
import { handoutOf, isQuickToPack, MAX_LESSON_ROUNDS, type Handout } from './handout.js';
import { fetchPlayer, htmlFile, type PlayerFiles } from './html-file.js';
import { warning } from './link-card.js';
import './paper-card.js';
import { scormPackage } from './scorm-package.js';
import { t, titleOf } from './text.js';

/** How long her typing must rest before a long list is packed again. */
const REST_MS = 500;

const PAGE = { ending: '.html', type: 'text/html', make: htmlFile };

/** One for each button, so that a failure is told beside the one that she pressed. */
const FILES = {
  page: PAGE,
  classroom: PAGE,
  lesson: { ending: '-scorm.zip', type: 'application/zip', make: scormPackage },
} satisfies Record<string, { ending: string; type: string; make: (game: Game, player: PlayerFiles) => BlobPart }>;

type FileKind = keyof typeof FILES;

/** A double click must not make two files, or print twice. */
const action = (label: string, act: () => unknown): TemplateResult => button(label, singleClick(act));

const card = (heading: string, note: string, content: TemplateResult): TemplateResult =>
  html`<div class="share-card"><h3>${heading}</h3><p class="share-note">${note}</p>${content}</div>`;

/**
 * The things to take away.
 *
 * @fires maker-teams - She wants to play with the class.
 */
export class Share extends View {
  @property({ attribute: false }) game!: Game;

  @state() private handout?: Handout;
  /** The id of the game whose garbled rows she has chosen to hand out. */
  @state() private garbledAcceptedFor?: string;
  @state() private failed?: FileKind;
  #packedGame?: Game;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #making = new Set<FileKind>();

  constructor() {
    super();
    // A press may come before the rest is over, and must never get the game as it was.
    for (const type of ['pointerdown', 'focusin', 'click']) this.addEventListener(type, this.#pack, { capture: true });
  }

  readonly #pack = (): void => {
    clearTimeout(this.#timer);
    if (this.#packedGame === this.game) return;
    this.#packedGame = this.game;
    this.handout = handoutOf(this.game);
  };

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('game')) return;
    clearTimeout(this.#timer);
    if (this.game.id !== this.#packedGame?.id || !this.handout || isQuickToPack(this.game)) this.#pack();
    else this.#timer = setTimeout(this.#pack, REST_MS);
  }

  protected override render(): TemplateResult {
    return html`<section class="step" aria-labelledby="share-heading">
      <h2 id="share-heading"><span class="number">3</span> ${t('shareHeading')}</h2>
      ${this.handout ? this.#outputs(this.handout) : html`<p class="share-note">${t('shareNoWords')}</p>`}
    </section>`;
  }

  #outputs(handout: Handout): TemplateResult {
    const { game, garbled } = handout;
    const caution = garbled[0] ? warning(t('shareGarbled', { count: garbled.length, word: garbled[0].text })) : nothing;
    const isHeld = garbled.length > 0 && this.garbledAcceptedFor !== game.id;
    if (isHeld)
      return html`<div class="share-text">${caution}<div class="share-row">${action(t('shareGarbledAnyway'), this.#acceptGarbled)}</div></div>`;
    return html`<div class="share-cards">
      ${caution}
      <maker-link-card class="share-card" .handout=${handout} .classroomFile=${this.#downloader('classroom', t('linkClassroomFile'))}></maker-link-card>
      ${this.#teams()}
      <maker-paper-card class="share-card" .handout=${handout}></maker-paper-card>
      ${this.#page()} ${this.#lesson(handout)} ${this.#embed(handout)}
    </div>`;
  }

  readonly #acceptGarbled = async (): Promise<void> => {
    this.garbledAcceptedFor = this.game.id;
    await this.updateComplete;
    this.querySelector('button')?.focus();
  };

  #teams(): TemplateResult {
    const play = (): boolean => this.dispatchEvent(new CustomEvent('maker-teams', { bubbles: true }));
    return card(t('classHeading'), t('classNote'), html`<div class="share-row">${action(t('classPlay'), play)}</div>`);
  }

  #page(): TemplateResult {
    return card(t('fileHeading'), t('fileNote'), this.#downloader('page', t('fileDownload')));
  }

  #lesson({ rounds }: Handout): TemplateResult {
    const caution = rounds > MAX_LESSON_ROUNDS ? warning(t('lessonTooLong', { count: rounds })) : nothing;
    return card(t('lessonHeading'), t('lessonNote'), html`${caution}${this.#downloader('lesson', t('lessonDownload'))}`);
  }

  #embed({ game, link, lacksImages }: Handout): TemplateResult {
    const wholeLink = lacksImages ? undefined : link;
    const snippet = embedSnippet(titleOf(game), wholeLink ?? fileName(game.title, FILES.page.ending));
    return card(
      t('embedHeading'),
      t('embedNote'),
      html`${wholeLink ? nothing : warning(t('embedNeedsFile'))}
        <div class="share-row"><maker-copy-field .value=${snippet} .label=${t('embedLabel')} .action=${t('embedCopy')}></maker-copy-field></div>`,
    );
  }

  #downloader(kind: FileKind, label: string): TemplateResult {
    const reason = location.protocol === 'file:' ? t('fileFromDisk') : t('fileFailed');
    return html`${this.failed === kind ? html`<p class="problem" role="alert">${reason}</p>` : nothing}
      <div class="share-row">${action(label, () => this.#download(kind))}</div>`;
  }

  async #download(kind: FileKind): Promise<void> {
    const game = this.handout?.game;
    if (!game || this.#making.has(kind)) return;
    const { ending, type, make } = FILES[kind];
    this.failed = undefined;
    this.#making.add(kind);
    try {
      download(fileName(game.title, ending), new Blob([make(game, await fetchPlayer())], { type }));
    } catch {
      this.failed = kind;
    } finally {
      this.#making.delete(kind);
    }
  }
}

customElements.define('maker-share', Share);
