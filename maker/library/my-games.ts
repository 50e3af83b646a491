// The list of her games, with the ways in and out: links, files and the backup.
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { fileButton, singleClick } from '../controls.js';
import { download } from '../outputs/download.js';
import { gamesAndHandIns, writeBackup, type Contents } from './backup.js';
import './game-card.js';
import { LibraryView } from './library-view.js';
import { bring, openForm } from './open-form.js';
import { library } from './store.js';
import type { DeletedGame, SavedGame } from './tables.js';
import { t } from './text.js';

async function saveBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
  download(`hangman-games-${day}.json`, new Blob([writeBackup(await gamesAndHandIns(library))], { type: 'application/json' }));
}

/** New games come first, and the rest stay where they are, so that no card moves from under her hand. */
function arranged(shown: readonly SavedGame[], stored: readonly SavedGame[], deleted: readonly DeletedGame[]): SavedGame[] {
  const current = new Map([...deleted.map(({ saved }) => saved), ...stored].map((saved) => [saved.game.id, saved]));
  const idsOf = (games: readonly SavedGame[]): string[] => games.map(({ game }) => game.id);
  const shownIds = idsOf(shown);
  const added = stored.filter(({ game }) => !shownIds.includes(game.id)).sort((one, other) => other.editedAt - one.editedAt);
  return [...new Set([...idsOf(added), ...shownIds, ...current.keys()])].flatMap((id) => current.get(id) ?? []);
}

export class MyGames extends LibraryView {
  @state() private contents?: Contents;
  @state() private deleted: readonly DeletedGame[] = [];

  protected override async load(): Promise<void> {
    const { games, handIns } = await gamesAndHandIns(library);
    const storedIds = new Set(games.map(({ game }) => game.id));
    this.deleted = (await library.deletedGames()).filter(({ saved }) => !storedIds.has(saved.game.id));
    this.contents = { games: arranged(this.contents?.games ?? [], games, this.deleted), handIns };
  }

  protected override render(): TemplateResult | undefined {
    if (!this.contents) return undefined;
    const { games, handIns } = this.contents;
    const card = (saved: SavedGame): TemplateResult => {
      const count = handIns.filter(({ gameId }) => gameId === saved.game.id).length;
      const deleted = this.deleted.find((other) => other.saved === saved);
      return html`<maker-game-card role="listitem" .saved=${saved} .handIns=${count} .deleted=${deleted}></maker-game-card>`;
    };
    return html`<div class="row library-start">
        <a class="button primary" href="#new">${t('startNewGame')}</a>
        <a class="button" href="#challenge">${t('challengeFriend')}</a>
      </div>
      ${
        games.length
          ? html`<div class="game-cards" role="list">${repeat(games, ({ game }) => game.id, card)}</div>`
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
              <button class="button" ?hidden=${!games.length && !handIns.length} @click=${singleClick(saveBackup)}>${t('backupExport')}</button>
              ${fileButton(t('backupImport'), bring)}
            </div>
          </div>
        </section>
      </div>`;
  }
}

customElements.define('maker-games', MyGames);
