// The list of her games, with the ways in and out: links, files and the backup.
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { fileButton, singleClick } from '../controls.js';
import { download } from '../outputs/download.js';
import { writeBackup } from './backup.js';
import './game-card.js';
import { LibraryView } from './library-view.js';
import { bring, openForm } from './open-form.js';
import './storage-status.js';
import { library } from './store.js';
import type { DeletedGame, SavedList } from './tables.js';
import { t } from './text.js';

async function saveBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
  download(`hangman-games-${day}.json`, new Blob([writeBackup(await library.contents())], { type: 'application/json' }));
  await library.noteBackup();
}

/** New lists come first, and the rest stay where they are, so that no card moves from under her hand. */
function arranged(shown: readonly SavedList[], stored: readonly SavedList[], deleted: readonly DeletedGame[]): SavedList[] {
  const current = new Map([...deleted.map(({ from }) => from), ...stored].map((saved) => [saved.list.id, saved]));
  const idsOf = (lists: readonly SavedList[]): string[] => lists.map(({ list }) => list.id);
  const shownIds = new Set(idsOf(shown));
  const added = stored.filter(({ list }) => !shownIds.has(list.id)).sort((one, other) => other.editedAt - one.editedAt);
  return [...new Set([...idsOf(added), ...shownIds, ...current.keys()])].flatMap((id) => current.get(id) ?? []);
}

export class MyGames extends LibraryView {
  @state() private lists?: readonly SavedList[];
  @state() private deleted: readonly DeletedGame[] = [];
  /** By assignment. */
  @state() private handIns: ReadonlyMap<string, number> = new Map();

  protected override async load(): Promise<void> {
    // Each key of a new name is saved. Reading the whole library again for each would slow her typing.
    if (document.hasFocus() && this.querySelector('.game-card input:focus')) return;
    const [{ lists, handIns }, deleted] = await Promise.all([library.contents(), library.deletedGames()]);
    const storedIds = new Set(lists.flatMap(({ list }) => list.assignments.map(({ id }) => id)));
    const counts = new Map<string, number>();
    for (const { gameId } of handIns) counts.set(gameId, (counts.get(gameId) ?? 0) + 1);
    this.handIns = counts;
    this.deleted = deleted.filter(({ id }) => !storedIds.has(id));
    this.lists = arranged(this.lists ?? [], lists, this.deleted);
  }

  readonly #afterRenaming = (): Promise<void> => this.reload();

  protected override render(): TemplateResult | undefined {
    const { lists, handIns } = this;
    if (!lists) return undefined;
    const card = (saved: SavedList): TemplateResult => {
      const deleted = this.deleted.filter(({ from }) => from.list.id === saved.list.id);
      return html`<maker-game-card role="listitem" .saved=${saved} .handIns=${handIns} .deleted=${deleted}></maker-game-card>`;
    };
    return html`<div class="row library-start">
        <a class="button primary" href="#new">${t('startNewGame')}</a>
        <a class="button" href="#challenge">${t('challengeFriend')}</a>
        <a class="button" href="#classes">${t('myClasses')}</a>
      </div>
      <maker-storage-status .lists=${lists} .saveBackup=${saveBackup}></maker-storage-status>
      ${
        lists.length
          ? html`<div class="game-cards" role="list" @maker-renamed=${this.#afterRenaming}>${repeat(lists, ({ list }) => list.id, card)}</div>`
          : html`<p class="library-empty">${t('noGamesYet')}</p>`
      }
      <div class="library-tools">
        <section class="step">
          <h2>${t('openHeading')}</h2>
          ${openForm()}
        </section>
        <section class="step">
          <h2>${t('backupHeading')}</h2>
          <div class="stack">
            <p>${t('backupWhy')}</p>
            <div class="row">
              <button class="button" ?hidden=${!lists.length && !handIns.size} @click=${singleClick(saveBackup)}>${t('backupExport')}</button>
              ${fileButton(t('backupImport'), bring)}
            </div>
          </div>
        </section>
      </div>`;
  }
}

customElements.define('maker-games', MyGames);
