// The list of her games, with the ways in and out: links, files and the backup.
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { fileButton, singleClick } from '../controls.js';
import { download } from '../outputs/download.js';
import { writeBackup } from './backup.js';
import './game-card.js';
import type { GameCard } from './game-card.js';
import { LibraryView } from './library-view.js';
import { bring, openForm } from './open-form.js';
import { library, type Contents } from './store.js';
import type { SavedGame } from './tables.js';
import { t } from './text.js';

async function saveBackup(): Promise<void> {
  const day = new Date().toISOString().slice(0, 'yyyy-mm-dd'.length);
  download(`hangman-games-${day}.json`, new Blob([writeBackup(await library.contents())], { type: 'application/json' }));
}

/** New games come first, and the rest stay where they are, so that no card moves from under her hand. */
function arranged(shown: readonly SavedGame[], stored: readonly SavedGame[], leaving: readonly SavedGame[]): SavedGame[] {
  const current = new Map([...leaving, ...stored].map((saved) => [saved.game.id, saved]));
  const shownIds = shown.map(({ game }) => game.id);
  const added = stored.filter(({ game }) => !shownIds.includes(game.id)).sort((one, other) => other.editedAt - one.editedAt);
  return [...added, ...shownIds.flatMap((id) => current.get(id) ?? [])];
}

export class MyGames extends LibraryView {
  @state() private contents?: Contents;

  protected override async load(): Promise<void> {
    const { games, handIns } = await library.contents();
    const cards = Array.from(this.querySelectorAll<GameCard>('maker-game-card'));
    const leaving = cards.filter((card) => card.isLeaving).map((card) => card.saved);
    this.contents = { games: arranged(this.contents?.games ?? [], games, leaving), handIns };
  }

  protected override render(): TemplateResult | undefined {
    if (!this.contents) return undefined;
    const { games, handIns } = this.contents;
    const card = (saved: SavedGame): TemplateResult => {
      const count = handIns.filter(({ gameId }) => gameId === saved.game.id).length;
      return html`<maker-game-card role="listitem" .saved=${saved} .handIns=${count}></maker-game-card>`;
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
