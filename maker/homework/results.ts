import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { button, singleClick } from '../controls.js';
import { MAX_TITLE_LENGTH, type Game } from '../game.js';
import { LibraryView } from '../library/library-view.js';
import { library } from '../library/store.js';
import { download, fileName } from '../outputs/download.js';
import { language } from '../text.js';
import { writeCsv } from './csv.js';
import { gridView } from './grid.js';
import type { HandIn } from './hand-in.js';
import './paste-box.js';
import './sheet-check.js';
import { gameOfMissedWords, tally, type Column, type Tally } from './tally.js';
import { t } from './text.js';

const MOST_MISSED_SHOWN = 10;

function emptyView({ purpose }: Game): TemplateResult {
  return html`<div class="results-empty">
    <h3>${t('resultsEmpty')}</h3>
    <ol>
      ${purpose === 'homework' ? nothing : html`<li>${t('resultsStepSet')}</li>`}
      <li>${t('resultsStepShare')}</li>
      <li>${t('resultsStepPlay')}</li>
      <li>${t('resultsStepPaste')}</li>
    </ol>
  </div>`;
}

function missedWordView({ row, missed, played }: Column, wordsLang: string): TemplateResult {
  return html`<li>
    <bdi lang=${wordsLang}>${row.text}</bdi>
    <span class="results-soft">${t('resultsMissedBy', { missed, total: played })}</span>
    <progress max=${played} value=${missed} aria-hidden="true"></progress>
  </li>`;
}

function saveCsv({ title }: Game, counted: Tally): void {
  const headings = {
    pupil: t('resultsPupil'),
    attempt: t('resultsAttemptHeading'),
    time: t('resultsTime'),
    solved: t('resultsSolved'),
    played: t('resultsOutOf'),
  };
  const csv = writeCsv(counted, headings, navigator.language);
  download(fileName(`${title} ${t('resultsTitle')}`, '.csv'), new Blob([csv], { type: 'text/csv' }));
}

/** A game's homework: who handed in what, and which words need more practice. It fires `maker-create` with a new game. */
class Results extends LibraryView {
  @property({ attribute: false }) game?: Game;
  #handIns?: readonly HandIn[];
  #lastRemoved?: HandIn;
  #hasFailed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('game') || changed.get('game')?.id === this.game?.id) return;
    this.#handIns = undefined;
    void this.load();
  }

  protected override render(): unknown {
    const { game } = this;
    if (!game || !this.#handIns) return nothing;
    const counted = tally(game, this.#handIns, language());
    const sheetCheck = html`<maker-sheet-check class="step results-card" .sheet=${game.sheet}></maker-sheet-check>`;
    return html`<section class="step results-card">
        <h2>${t('resultsTitle')}</h2>
        ${keyed(game.id, html`<maker-paste-box .gameId=${game.id}></maker-paste-box>`)}
        ${counted.attempts.length ? this.#attemptsView(game, counted) : emptyView(game)}
        <div class="results-news" role="status">${this.#undoView()}</div>
        <p class="results-soft">${t('resultsForgery')}</p>
      </section>
      ${counted.attempts.length ? this.#missedView(game, counted) : nothing}
      ${game.sheet ? keyed(JSON.stringify(game.sheet), sheetCheck) : nothing}`;
  }

  #attemptsView(game: Game, counted: Tally): TemplateResult {
    const hasSameNames = counted.attempts.some(({ total }) => total > 1);
    return html`<div class="results-bar">
        <h3 id="results-count">${t('resultsCount', { count: counted.attempts.length })}</h3>
        ${button(
          t('resultsCsv'),
          singleClick(() => saveCsv(game, counted)),
        )}
      </div>
      ${gridView(counted, game.wordsLang, (handIn) => void this.#change(library.removeHandIn(handIn)))}
      ${hasSameNames ? html`<p class="results-soft">${t('resultsSameNameHelp')}</p>` : nothing}
      ${counted.hasRemovedWords ? html`<p class="results-soft">${t('resultsOldWords')}</p>` : nothing}`;
  }

  #missedView(game: Game, counted: Tally): TemplateResult {
    const shown = counted.mostMissed.slice(0, MOST_MISSED_SHOWN);
    const words = html`<ol class="results-missed">
        ${shown.map((column) => missedWordView(column, game.wordsLang))}
      </ol>
      <button type="button" class="button primary" @click=${singleClick(() => this.#practise(game, counted))}>
        ${t('resultsPractise')}
      </button>`;
    return html`<section class="step results-card">
      <h3>${t('resultsMostMissed')}</h3>
      ${shown.length ? words : html`<p>${t('resultsNoneMissed')}</p>`}
    </section>`;
  }

  #undoView(): unknown {
    const last = this.#lastRemoved;
    const undo =
      last &&
      html`<p class="results-plain results-bar">
        ${t('resultsRemoved', { name: last.name })}
        <button type="button" class="button results-undo" @click=${(): void => void this.#change(library.addHandIns([last]))}>${t('resultsUndo')}</button>
      </p>`;
    return [undo, this.#hasFailed ? html`<p class="results-caution">${t('resultsNotKept')}</p>` : nothing];
  }

  protected override async load(): Promise<void> {
    const id = this.game?.id;
    if (id === undefined) return;
    const [handIns, lastRemoved] = await Promise.all([library.handIns(id), library.lastRemovedHandIn(id)]);
    if (id !== this.game?.id) return;
    this.#handIns = handIns;
    this.#lastRemoved = lastRemoved;
    this.requestUpdate();
  }

  /** The pressed button may be gone afterwards, so focus moves to Undo or else to the table. */
  async #change(saving: Promise<unknown>): Promise<void> {
    try {
      await saving;
      this.#hasFailed = false;
    } catch {
      this.#hasFailed = true;
    }
    await this.load();
    await this.updateComplete;
    (this.querySelector<HTMLElement>('.results-undo') ?? this.querySelector<HTMLElement>('.results-grid'))?.focus();
  }

  #practise(game: Game, counted: Tally): void {
    const title = game.title ? t('resultsPractiseTitle', { title: game.title }) : t('resultsPractiseUntitled');
    const detail = gameOfMissedWords(game, counted, title.length > MAX_TITLE_LENGTH ? t('resultsPractiseUntitled') : title);
    this.dispatchEvent(new CustomEvent('maker-create', { detail, bubbles: true }));
  }
}

customElements.define('maker-results', Results);
