// The maker's shell: it follows the address, shows one page, and acts on what the pages ask for.
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { giveDefaultClass } from '../assignments/actions.js';
import '../classes/classes.js';
import { changesTask, offerNewAssignment } from '../assignments/change-offer.js';
import { FileDrop } from '../file-drop.js';
import type { Change, Game } from '../game.js';
import { language } from '../text.js';
import { languageSwitch, View } from '../view.js';
import './challenge.js';
import type { Draft } from './draft.js';
import { Drafts } from './drafts.js';
import { gamePage } from './game-page.js';
import './my-games.js';
import { bring } from './open-form.js';
import { openBrought, type Outcome } from './open.js';
import { hashOf, isProjected, routeOf, type Route, type Tab } from './route.js';
import { library } from './store.js';
import { t } from './text.js';
import { copyOf, nameOf } from './versions.js';

const HEADINGS = { games: 'myGames', challenge: 'challengeFriend', classes: 'myClasses' } as const;

type Page = { readonly name: keyof typeof HEADINGS } | { readonly name: 'game'; readonly draft: Draft; readonly tab: Tab };

const STORAGE_FAILED: Outcome = { message: () => [t('storageFailed')], isProblem: true };
const CHANGE_REFUSED: Outcome = { message: () => [t('changeRefused')], isProblem: true };

async function hasGames(): Promise<boolean> {
  const found = await Promise.all([library.games().catch(() => []), library.deletedGames()]);
  return found.flat().length > 0;
}

function headingOf(page: Page): string {
  if (page.name !== 'game') return t(HEADINGS[page.name]);
  const { game, isNew } = page.draft;
  if (!game) return t('gameMissing');
  // The class must not read the answers in the name of a game with no title.
  if (isProjected(page.tab)) return game.title.trim() || t(page.tab === 'race' ? 'tabRace' : 'tabClass');
  return isNew && page.tab === 'edit' ? game.title.trim() || t('makeAGame') : nameOf(game);
}

function contentOf(page: Page): unknown {
  if (page.name === 'game') return keyed(page.draft, gamePage(page.draft, page.tab));
  if (page.name === 'classes') return html`<maker-classes></maker-classes>`;
  return page.name === 'games' ? html`<maker-games></maker-games>` : html`<maker-challenge></maker-challenge>`;
}

export class MakerApp extends View {
  @state() private page?: Page;
  @state() private notice?: Outcome;
  @state() private isLasting = true;
  readonly #drafts = new Drafts(library, () => this.requestUpdate());
  readonly #siteName = document.title.split('·').at(-1)?.trim();
  #shownHash = '';
  /**
   * The one game that no pupil can have yet: she has just made it, and has neither left its page nor touched its links and files.
   * Any other may have been handed out.
   */
  #unsharedId?: string;

  constructor() {
    super();
    new FileDrop(this, document.documentElement, bring);
  }

  get #draft(): Draft | undefined {
    return this.page?.name === 'game' ? this.page.draft : undefined;
  }

  // The app lasts as long as its page, so nothing here is undone.
  protected override firstUpdated(): void {
    addEventListener('hashchange', () => void this.#follow());
    addEventListener('maker-open', (event) => void this.#show(this.#open((event as CustomEvent<string | Blob>).detail)));
    addEventListener('pagehide', () => this.#drafts.keepUnsaved());
    addEventListener('beforeunload', (event) => {
      if (!this.#drafts.keepUnsaved()) event.preventDefault();
    });
    library.watch(() => void this.#draft?.sync());
    library.onFailure = (): void => void (this.notice = CHANGE_REFUSED);
    void library.isLasting().then((isLasting) => (this.isLasting = isLasting));
    void this.#drafts.rescueUnsaved().then(() => this.#follow());
  }

  async #pageFor(route: Route): Promise<Page> {
    if (route.page === 'game') return { name: 'game', draft: await this.#drafts.open(route.id), tab: route.tab };
    if (route.page === 'games' || route.page === 'challenge' || route.page === 'classes') return { name: route.page };
    if (route.page === 'start' && (await hasGames())) return { name: 'games' };
    return { name: 'game', draft: this.#drafts.startNew(language()), tab: 'edit' };
  }

  /** Shows what the address stands for. */
  async #follow(notice?: Outcome): Promise<void> {
    // Back takes the editor away while she types, and it hands over her last keys only when it loses the focus.
    this.querySelector<HTMLElement>('maker-editor :focus')?.blur();
    const { hash, href } = location;
    const route = routeOf(hash);
    if (route.page === 'open') {
      const outcome = await this.#open(href);
      history.replaceState(null, '', outcome.hash ?? '#games');
      return this.#follow(outcome);
    }
    const page = await this.#pageFor(route);
    if (location.hash !== hash) return;
    const isAnotherPage = !!this.page && !(page.name === 'game' && page.draft === this.#draft && !notice);
    this.page = page;
    const isUnshared =
      page.name === 'game' && page.tab === 'edit' && (page.draft.isUntouched || page.draft.id === this.#unsharedId);
    this.#unsharedId = isUnshared ? page.draft.id : undefined;
    this.querySelector('.maker-dialogs')?.replaceChildren();
    this.#shownHash = hash;
    this.notice = notice;
    await this.updateComplete;
    if (isAnotherPage) this.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  #open(brought: string | Blob): Promise<Outcome> {
    return openBrought(library, brought, (notice) => (this.notice = notice)).catch(() => STORAGE_FAILED);
  }

  #go(hash: string, notice?: Outcome): Promise<void> {
    if (hash !== location.hash) history.pushState(null, '', hash);
    return this.#follow(notice);
  }

  readonly #onChange = ({ detail }: CustomEvent<Change>): void => {
    const draft = this.#draft;
    if (!draft?.game) return;
    if (draft.id === this.#unsharedId || !changesTask(draft.game, detail)) return this.#change(draft, detail);
    this.requestUpdate();
    offerNewAssignment(draft.game, detail, () => {
      this.#unsharedId = draft.id;
      this.#change(draft, detail);
    });
  };

  readonly #noteSharing = ({ target }: Event): void => {
    if ((target as Element).closest('maker-share :is(a, button, input, textarea)')) this.#unsharedId = undefined;
  };

  #change(draft: Draft, change: Change): void {
    const wasUntouched = draft.isUntouched;
    const wasHomework = draft.game?.purpose === 'homework';
    draft.change(change);
    if (!wasHomework && draft.game?.purpose === 'homework') void draft.sync().then(() => giveDefaultClass(draft.id));
    const isLeaving = location.hash !== this.#shownHash;
    if (wasUntouched && !draft.isUntouched && !isLeaving) history.replaceState(null, '', hashOf(draft.id));
  }

  async #show(work: Promise<Outcome>): Promise<void> {
    const outcome = await work;
    if (outcome.hash) await this.#go(outcome.hash, outcome);
    else this.notice = outcome;
  }

  async #create(game: Game): Promise<void> {
    await library.add(game);
    await this.#showNew(game.id);
  }

  #showNew(id: string): Promise<void> {
    this.#unsharedId = id;
    return this.#go(hashOf(id));
  }

  #notice(): TemplateResult | undefined {
    const { message, isProblem, otherVersion, update, playLink, progress } = this.notice ?? {};
    if (!message) return undefined;
    const offer =
      otherVersion &&
      html`<button class="button" @click=${(): Promise<void> => this.#create(copyOf(otherVersion))}>${t('openAsCopy')}</button>`;
    return html`<div class="maker-notice ${isProblem ? 'problem' : ''}">
      <div class="row">
        <p>${message().filter(Boolean).join(' ')}</p>
        ${progress === undefined ? nothing : html`<progress aria-label=${t('backupLoading')} value=${progress || nothing}></progress>`}
        ${update && html`<button class="button primary" @click=${(): Promise<void> => this.#show(update().catch(() => STORAGE_FAILED))}>${t('openUpdate')}</button>`}
        ${playLink && html`<a class="button primary" href=${playLink}>${t('openPlay')}</a>`} ${offer}
      </div>
      <button class="dismiss" aria-label=${t('dismissNotice')} @click=${(): void => (this.notice = undefined)}>×</button>
    </div>`;
  }

  protected override render(): TemplateResult | undefined {
    const { page } = this;
    if (!page) return undefined;
    const draft = this.#draft;
    const isSaved = this.isLasting && draft?.game && !draft.isUntouched && !draft.hasFailed;
    return html`<div class="maker-bar">
        ${page.name === 'games' ? nothing : html`<a class="to-games" href="#games">${t('myGames')}</a>`}
        <h1 tabindex="-1"><bdi>${headingOf(page)}</bdi></h1>
        <span class="saved" ?hidden=${!isSaved}>${t('gameSaved')}</span>
        ${languageSwitch(t('makerLanguage'))}
      </div>
      ${this.isLasting ? nothing : html`<p class="warning">${t('storageClosed')}</p>`}
      <div class="maker-notices" aria-live="polite">
        ${draft?.hasFailed ? html`<p class="maker-notice problem">${t(draft.game ? 'gameNotSaved' : 'storageFailed')}</p>` : nothing}
        ${this.#notice()}
      </div>
      <div
        @maker-change=${this.#onChange}
        @click=${{ handleEvent: this.#noteSharing, capture: true }}
        @copy=${this.#noteSharing}
        @maker-create=${({ detail }: CustomEvent<Game>): Promise<void> => this.#create(detail)}
        @maker-teams=${(): Promise<void> | undefined => draft && this.#go(hashOf(draft.id, 'class'))}
      >
        ${contentOf(page)}
      </div>
      <div class="maker-dialogs" @maker-assignment=${({ detail }: CustomEvent<string>): Promise<void> => this.#showNew(detail)}></div>`;
  }

  protected override updated(): void {
    if (this.page) document.title = `${headingOf(this.page)} · ${this.#siteName}`;
  }
}

customElements.define('maker-app', MakerApp);
