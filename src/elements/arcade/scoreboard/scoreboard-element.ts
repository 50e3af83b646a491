import { html, LitElement, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Player, PlayerStats, ScoreStore, TableKind, TableRow } from '../../../scores.js';
import { FocusController } from '../../shared/focus-controller.js';
import { Job } from '../../shared/job.js';
import { LanguageController } from '../../text/language-controller.js';
import { arcadeStyles } from '../shared/arcade.styles.js';
import { loading, problem } from '../shared/placeholders.js';
import { openStore, storeWatchers } from '../shared/open-store.js';
import { storeProblem } from '../text/format.js';
import type { ArcadeText } from '../text/types.js';
import { scoreboardStyles } from './scoreboard.styles.js';
import { personal, table } from './views.js';

const KINDS: readonly TableKind[] = ['best', 'latest', 'fastest'];
const MAX_ROWS = 100;

interface Scores {
  readonly tables: readonly (readonly [TableKind, readonly TableRow[]])[];
  readonly stats?: PlayerStats;
  readonly keeps: boolean;
}

/**
 * The score tables, and one player's own figures. It follows results that other tags on the page add.
 *
 * @tag hangman-scoreboard
 * @csspart table - One table, with its heading.
 * @csspart player - The player's figures.
 * @csspart chart - Their misses in recent rounds.
 */
export class HangmanScoreboardElement extends LitElement {
  static override styles: CSSResultGroup = [arcadeStyles, scoreboardStyles];

  /** Where results come from: any `ScoreStore`. Beats `sheet`. By default the browser's IndexedDB. */
  @property({ attribute: false }) store?: ScoreStore;

  /** The address of a Google Sheet's web app. */
  @property() sheet?: string;

  /** The code that the sheet asks for, if it has one. */
  @property({ attribute: 'class-code' }) classCode?: string;

  /** The `storage-key` of the tags whose results to show. */
  @property({ attribute: 'storage-key' }) storageKey?: string;

  /** Which of `best`, `latest` and `fastest` to show. Default all three. */
  @property() tables?: string;

  /** Rows in each table, up to 100. Default 5, and 10 for the fastest campaigns. */
  @property({ attribute: 'table-length' }) tableLength?: number | string;

  /** A signed-up player, whose wins, streaks and misses are shown above the tables. */
  @property({ attribute: false }) player?: Player;

  readonly #language = new LanguageController<ArcadeText>(this);
  readonly #scores: Job<unknown[], Scores> = new Job(this, {
    args: (): unknown[] => [
      this.store,
      this.sheet,
      this.classCode,
      this.storageKey,
      this.tables,
      this.tableLength,
      this.player?.id,
    ],
    task: (args): Promise<Scores> => {
      if (args !== this.#asked) this.#shown = undefined;
      this.#asked = args;
      return this.#load();
    },
    onComplete: (scores): void => void (this.#shown = scores),
  });
  #asked?: unknown[];
  /** Stays on show while the same tables are read again. */
  #shown?: Scores;

  constructor() {
    super();
    new FocusController(this);
  }

  /** Reads the store again. */
  refresh(): void {
    this.#scores.retry();
  }

  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('.screen')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    storeWatchers.add(this.#scores.retry);
    if (this.hasUpdated) this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    storeWatchers.delete(this.#scores.retry);
  }

  protected override render(): TemplateResult {
    const { t, locale, dir } = this.#language;
    const { failure, retry } = this.#scores;
    const value = this.#shown;
    const sections = value && [
      value.keeps ? [] : html`<p class="sheet" role="note">${t('notKept')}</p>`,
      value.stats ? html`<section part="player">${personal(value.stats, t)}</section>` : [],
      value.tables.map(
        ([kind, rows]) => html`<section part="table"><h3>${t(kind)}</h3>${table(kind, rows, locale, t)}</section>`,
      ),
    ];
    return html`<div class="screen" lang=${locale} dir=${dir} tabindex="-1">${failure ? problem(t(storeProblem(failure.error)), t, retry) : (sections ?? loading(t))}</div>`;
  }

  async #load(): Promise<Scores> {
    const { store, keeps } = await openStore(this);
    const length = Math.min(MAX_ROWS, Math.max(0, Math.floor(Number(this.tableLength))));
    const kinds = KINDS.filter((kind) => this.tables?.toLowerCase().includes(kind) ?? true);
    const tables = kinds.map(async (kind) => [kind, await store.table(kind, length || (kind === 'fastest' ? 10 : 5))] as const);
    const [stats, ...loaded] = await Promise.all([this.player && store.stats(this.player.id), ...tables]);
    return { tables: loaded, stats, keeps };
  }
}
