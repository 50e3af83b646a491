// How safe her work is: what is unsaved, when she made a backup, and whether the browser has promised to keep the rest.
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { singleClick } from '../controls.js';
import { language } from '../text.js';
import { isBackupDue } from './backup-due.js';
import { askToKeepStorage } from './keep-storage.js';
import { LibraryView } from './library-view.js';
import { library } from './store.js';
import type { LastBackup, SavedList } from './tables.js';
import { t } from './text.js';
import { nameOf } from './versions.js';

export class StorageStatus extends LibraryView {
  /** The page has read them already. */
  @property({ attribute: false }) lists: readonly SavedList[] = [];
  @property({ attribute: false }) saveBackup!: () => Promise<void>;
  @state() private stored?: { readonly last?: LastBackup; readonly handIns: number };
  @state() private isKept = false;

  protected override async load(): Promise<void> {
    const [last, handIns] = await Promise.all([library.lastBackup(), library.countHandIns()]);
    this.stored = { last, handIns };
  }

  get #hasWork(): boolean {
    return this.lists.length > 0 || !!this.stored?.handIns;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.stored) return undefined;
    const { last, handIns } = this.stored;
    const titles = new Intl.ListFormat(language()).format(library.unsavedGames.map(nameOf));
    const isDue = isBackupDue({ editedAt: this.lists.map(({ editedAt }) => editedAt), handIns }, last, Date.now());
    const date = last && new Date(last.at).toLocaleDateString(language(), { dateStyle: 'medium' });
    const facts = [
      isDue ? t('backupDue') : '',
      date ? t('lastBackupOn', { date }) : t('noBackupYet'),
      t(this.isKept ? 'storageKept' : 'storageNotKept'),
    ];
    return html`${library.wasLost ? html`<p class="problem" role="alert">${t('libraryLost')}</p>` : nothing}
      ${titles ? this.#offer('problem', t('gamesUnsaved', { titles })) : nothing}
      ${this.#hasWork && !titles ? this.#offer(isDue ? 'warning' : 'calm', facts.filter(Boolean).join(' ')) : nothing}`;
  }

  protected override updated(): void {
    if (this.#hasWork) void askToKeepStorage().then((isKept) => (this.isKept = isKept));
  }

  #offer(kind: 'problem' | 'warning' | 'calm', text: string): TemplateResult {
    return html`<div class="row ${kind}">
      <p role=${kind === 'problem' ? 'alert' : 'status'}>${text}</p>
      <button class="button" @click=${singleClick(this.saveBackup)}>${t('backupNow')}</button>
    </div>`;
  }
}

customElements.define('maker-storage-status', StorageStatus);
