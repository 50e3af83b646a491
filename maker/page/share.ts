import { nothing, render } from 'lit/html.js';
import type { Game } from '../format/game.js';
import { download, fileName } from '../outputs/download.js';
import { embedSnippet } from '../outputs/embed.js';
import { fetchPlayer, htmlFile, type Player } from '../outputs/html-file.js';
import { linkTo } from '../outputs/link.js';
import { MAX_QR_LENGTH, qrCode } from '../outputs/qr.js';
import { scormPackage } from '../outputs/scorm-package.js';
import { byId } from './dom.js';

const showIf = (id: string, isShown: boolean): void => {
  byId(id, HTMLElement).hidden = !isShown;
};

/** The things to take away. */
export class Share {
  #game?: Game;
  #qrLink?: string;
  #frame = 0;

  constructor() {
    const projector = byId('projector', HTMLDialogElement);
    byId('project', HTMLButtonElement).addEventListener('click', () => {
      byId('projector-title', HTMLElement).textContent = this.#game?.title ?? '';
      this.#drawQr('large-qr');
      projector.showModal();
    });
    this.#offer('html', (game, player) => download(fileName(game.title, '.html'), htmlFile(game, player), 'text/html'));
    this.#offer('scorm', (game, player) =>
      download(fileName(game.title, '-scorm.zip'), scormPackage(game, player), 'application/zip'),
    );
    const isLocal = /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
    for (const note of document.querySelectorAll<HTMLElement>('.local')) note.hidden = !isLocal;
  }

  show(game: Game | undefined, isExample: boolean): void {
    this.#game = game;
    showIf('no-game', !game);
    showIf('outputs', !!game);
    showIf('example-note', !!game && isExample);
    if (!game) return;

    const link = linkTo(game);
    this.#qrLink = link && link.length <= MAX_QR_LENGTH ? link : undefined;
    byId('link', HTMLInputElement).value = byId('open', HTMLAnchorElement).href = link ?? '';
    byId('embed', HTMLInputElement).value = embedSnippet(game.title, link ?? fileName(game.title, '.html'));
    showIf('with-link', !!link);
    showIf('no-link', !link);
    showIf('embed-note', !link);
    showIf('with-qr', !!this.#qrLink);
    showIf('no-qr', !!link && !this.#qrLink);
    // The code is the slow part, and a dragged colour picker changes the game many times a frame.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#drawQr('qr'));
  }

  #drawQr(id: string): void {
    render(this.#qrLink ? qrCode(this.#qrLink) : nothing, byId(id, HTMLElement));
  }

  #offer(kind: string, save: (game: Game, player: Player) => void): void {
    const problem = byId('download-problem', HTMLElement);
    const make = async (): Promise<void> => {
      const game = this.#game;
      problem.textContent = '';
      try {
        if (game) save(game, await fetchPlayer());
      } catch {
        problem.textContent =
          location.protocol === 'file:'
            ? 'The maker cannot make files while it is opened from a disk. Open it from a web site.'
            : 'The file could not be made. Check the connection, and try again.';
      }
    };
    for (const button of document.querySelectorAll(`[data-download=${kind}]`))
      button.addEventListener('click', () => void make());
  }
}
