import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { namesView } from '../classes/names-view.js';
import '../classes/spellings.js';
import { button, singleClick } from '../controls.js';
import { MAX_TITLE_LENGTH, newGameId, type Game } from '../game.js';
import { LibraryView } from '../library/library-view.js';
import { hashOf } from '../library/route.js';
import { library } from '../library/store.js';
import type { SchoolClass } from '../list.js';
import { download, fileName } from '../outputs/download.js';
import '../scan/scanner.js';
import { language } from '../text.js';
import { writeCsv } from './csv.js';
import { gridView } from './grid.js';
import type { HandIn } from './hand-in.js';
import './paste-box.js';
import './sheet-check.js';
import { missedKeys, tally, withPractice, type Attempt, type Column, type Tally } from './tally.js';
import { t } from './text.js';
import { tryOf } from './tries.js';

const MOST_MISSED_SHOWN = 10;
const SPELLINGS_SHOWN = 5;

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

function misspellingsView({ columns }: Tally, wordsLang: string): unknown {
  const countOf = ({ misspellings }: Column): number => misspellings[0]?.count ?? 0;
  const shown = columns
    .filter(countOf)
    .sort((one, other) => countOf(other) - countOf(one))
    .slice(0, MOST_MISSED_SHOWN);
  if (!shown.length) return nothing;
  const wordView = ({ row, misspellings }: Column): TemplateResult =>
    html`<dt><bdi>${row.text}</bdi></dt>
      <dd>
        ${misspellings.slice(0, SPELLINGS_SHOWN).map(({ text, count }) => html`<span><bdi>${text}</bdi> <small>×${count}</small></span> `)}
      </dd>`;
  return html`<section class="step results-card">
    <h3>${t('resultsMisspellings')}</h3>
    <dl class="results-misspellings" lang=${wordsLang}>${shown.map(wordView)}</dl>
  </section>`;
}

function classView(schoolClass: SchoolClass | undefined, { awaited, unlisted }: Tally): TemplateResult {
  if (!schoolClass) return html`<p class="results-soft">${t('resultsNoClass')}</p>`;
  return html`<div class="stack results-awaited">
      ${awaited.length ? html`<h3>${t('classesNotHandedIn')}</h3>${namesView(awaited)}` : html`<p>${t('resultsAllIn')}</p>`}
    </div>
    <maker-spellings .schoolClass=${schoolClass} .unlisted=${unlisted}></maker-spellings>`;
}

function saveCsv({ title }: Game, counted: Tally): void {
  const headings = {
    pupil: t('resultsPupil'),
    attempt: t('resultsAttemptHeading'),
    time: t('resultsTime'),
    solved: t('resultsSolved'),
    played: t('resultsOutOf'),
    wrote: t('resultsWrote'),
    misspellings: t('resultsMisspellings'),
  };
  const csv = writeCsv(counted, headings, navigator.language);
  download(fileName(`${title} ${t('resultsTitle')}`, '.csv'), new Blob([csv], { type: 'text/csv' }));
}

/** An assignment's results: who handed in what, and which words need more practice. */
class Results extends LibraryView {
  @property({ attribute: false }) game?: Game;
  #handIns?: readonly HandIn[];
  #schoolClass?: SchoolClass;
  #lastRemoved: readonly HandIn[] = [];
  #latestLoad = 0;
  #isMakingPractice = false;
  #hasFailed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('game') || changed.get('game')?.id === this.game?.id) return;
    this.#handIns = undefined;
    void this.load();
  }

  protected override render(): unknown {
    const { game } = this;
    if (!game || !this.#handIns) return nothing;
    const counted = tally(game, this.#handIns, language(), this.#schoolClass?.pupils);
    const sheetCheck = html`<maker-sheet-check class="step results-card" .sheet=${game.sheet}></maker-sheet-check>`;
    return html`<section class="step results-card">
        <h2>${t('resultsTitle')}</h2>
        ${keyed(game.id, html`<maker-paste-box .gameId=${game.id}></maker-paste-box>`)}
        <maker-scanner .gameId=${game.id}></maker-scanner>
        ${counted.attempts.length ? this.#attemptsView(game, counted) : emptyView(game)}
        <div class="results-news" role="status">${this.#undoView()}</div>
        ${classView(this.#schoolClass, counted)}
        <p class="results-soft">${t('resultsForgery')}</p>
      </section>
      ${counted.attempts.length ? this.#missedView(game, counted) : nothing}
      ${misspellingsView(counted, game.wordsLang)}
      ${game.sheet ? keyed(JSON.stringify(game.sheet), sheetCheck) : nothing}`;
  }

  #attemptsView(game: Game, counted: Tally): TemplateResult {
    const hasSameNames = counted.attempts.some(({ total }) => total > 1);
    return html`<div class="results-bar">
        <h3>${t('resultsCount', { count: counted.attempts.length })}</h3>
        ${button(
          t('resultsCsv'),
          singleClick(() => saveCsv(game, counted)),
        )}
      </div>
      ${gridView(counted, game.wordsLang, {
        practise: (attempt) => this.#practise(game, counted, attempt),
        remove: ({ handIn }) => this.#remove(handIn),
      })}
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
    const [last] = this.#lastRemoved;
    const undo =
      last &&
      html`<p class="results-plain results-bar">
        ${t('resultsRemoved', { name: last.name })}
        <button type="button" class="button results-undo" @click=${(): void => void this.#change(library.addHandIns(this.#lastRemoved))}>${t('resultsUndo')}</button>
      </p>`;
    return [undo, this.#hasFailed ? html`<p class="results-caution">${t('resultsNotKept')}</p>` : nothing];
  }

  protected override async load(): Promise<void> {
    const id = this.game?.id;
    if (id === undefined) return;
    const request = ++this.#latestLoad;
    const [handIns, lastRemoved, list, classes] = await Promise.all([
      library.handIns(id),
      library.lastRemovedTry(id),
      library.listWith(id),
      library.classes(),
    ]);
    if (request !== this.#latestLoad) return;
    const classId = list?.assignments.find((assignment) => assignment.id === id)?.classId;
    this.#schoolClass = classes.find((one) => one.id === classId);
    this.#handIns = handIns;
    this.#lastRemoved = lastRemoved;
    this.requestUpdate();
  }

  /** A row stands for every hand-in of its try. */
  #remove(shown: HandIn): Promise<void> {
    const handIns = this.#handIns?.filter((handIn) => tryOf(handIn) === tryOf(shown)) ?? [];
    return this.#change(Promise.all(handIns.map((handIn) => library.removeHandIn(handIn))));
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
    (this.querySelector<HTMLElement>('.results-undo') ?? this.querySelector<HTMLElement>('maker-virtual-table'))?.focus();
  }

  /** Opens a new assignment of the words that were missed in one hand-in, or else by anyone. */
  async #practise(game: Game, counted: Tally, attempt?: Attempt): Promise<void> {
    if (this.#isMakingPractice) return;
    this.#isMakingPractice = true;
    const about = [game.title, attempt?.name].filter(Boolean).join(', ');
    const full = t('resultsPractiseTitle', { title: about });
    const title = about && full.length <= MAX_TITLE_LENGTH ? full : t('resultsPractiseUntitled');
    const practice = { id: newGameId(), title, keys: missedKeys(counted, attempt) };
    try {
      const list = await library.listWith(game.id);
      if (list) await library.updateList(list.id, (old) => withPractice(old, game.id, practice));
      this.#hasFailed = !list;
    } catch {
      this.#hasFailed = true;
    }
    this.#isMakingPractice = false;
    if (this.#hasFailed) this.requestUpdate();
    else location.hash = hashOf(practice.id, 'edit');
  }
}

customElements.define('maker-results', Results);
