import { RaceError, spellsWord, type HostState, type Racer } from 'hangman-elements-server/client';
import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { button, singleClick } from '../../controls.js';
import type { Game } from '../../game.js';
import { t as resultsText } from '../../homework/text.js';
import { t as libraryText } from '../../library/text.js';
import { t as pupilText } from '../../player/text.js';
import { View } from '../../view.js';
import { ending, invitation, lanes } from './board.js';
import './dictation.js';
import { isDictated, raceOptions } from './options.js';
import { isRoomGone, Room } from './room.js';
import { chooseServer, findServer, rememberedServer } from './server-address.js';
import { t } from './text.js';

const TEAM_COUNTS = [2, 3, 4, 5, 6];

type Problem = 'raceOffline' | 'raceGone' | 'raceNoClue' | 'raceRefused';

function problemOf(error: unknown): Problem | undefined {
  // Anything else comes from the library, which has told the page.
  if (!(error instanceof RaceError)) return undefined;
  if (isRoomGone(error)) return 'raceGone';
  if (error.code === 'no-clue') return 'raceNoClue';
  return error.code === 'unreachable' ? 'raceOffline' : 'raceRefused';
}

function fieldsOfForm(event: SubmitEvent): FormData {
  event.preventDefault();
  return new FormData(event.target as HTMLFormElement);
}

/** The Race tab of one assignment: it finds a server, opens a room, and runs the race. */
class Race extends View {
  /** As it is played. */
  @property({ attribute: false }) game!: Game;
  @state() private isReady = false;
  @state() private isBusy = false;
  @state() private server?: string;
  @state() private room?: Room;
  @state() private problem?: Problem;
  #unsubscribe?: () => void;

  protected override firstUpdated(): void {
    void this.#load();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  async #load(): Promise<void> {
    await this.#attempt(async () => this.#show(await Room.resume(this.game.id)));
    if (!this.room) this.server = await findServer();
    this.isReady = true;
  }

  #show(room: Room | undefined): void {
    this.#unsubscribe?.();
    this.room = room;
    if (this.isConnected) this.#unsubscribe = room?.host.subscribe(() => this.requestUpdate());
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    this.problem = undefined;
    try {
      await work();
    } catch (error) {
      this.problem = problemOf(error);
    }
    this.requestUpdate();
  }

  /** For a step that must not be taken twice, such as opening a room or asking the next word. */
  async #once(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    await this.#attempt(work);
    this.isBusy = false;
  }

  #stepButton(label: string, work: () => Promise<unknown>, isPrimary: boolean = true): TemplateResult {
    return html`<button class="button ${isPrimary ? 'primary' : ''}" @click=${singleClick(() => this.#once(work))}>${label}</button>`;
  }

  protected override render(): TemplateResult | undefined {
    if (!this.isReady) return undefined;
    const { room, server } = this;
    const problem = this.problem ?? (room && !room.host.state.online && room.host.state.phase !== 'ended' && 'raceOffline');
    const form = server ? this.#setUp(server) : this.#askForServer();
    return html`<section class="step stack ${room ? 'race-board' : 'race-form'}" aria-busy=${this.isBusy}>
      <p class="problem" role="alert">${problem ? t(problem) : nothing}</p>
      ${room ? this.#board(room) : form}
    </section>`;
  }

  #askForServer(): TemplateResult {
    const submit = (event: SubmitEvent): Promise<void> => {
      const typed = fieldsOfForm(event).get('server') as string;
      return this.#once(async () => {
        this.server = await chooseServer(typed);
        if (this.server) this.#show(await Room.resume(this.game.id));
        else this.problem = 'raceOffline';
      });
    };
    return html`<p>${t('raceNeedsServer')}</p>
      <pre dir="ltr"><code>npm start -- --host 0.0.0.0</code></pre>
      <form class="row" @submit=${submit}>
        <label>${t('raceServer')} <input name="server" dir="ltr" inputmode="url" autocapitalize="off" spellcheck="false" required value=${rememberedServer()} /></label>
        <button class="button primary">${libraryText('saveGameName')}</button>
      </form>`;
  }

  #setUp(server: string): TemplateResult {
    const { game } = this;
    const submit = (event: SubmitEvent): Promise<void> => {
      const fields = fieldsOfForm(event);
      const options = raceOptions(game, { test: fields.has('test'), teams: Number(fields.get('teams')) || undefined });
      // Another tab may have opened this assignment's room, and a second room would take the place of its token.
      const resumed = (): Promise<Room | undefined> => Room.resume(game.id).catch(() => undefined);
      return this.#once(async () => this.#show((await resumed()) ?? (await Room.open(game.id, server, options))));
    };
    return html`<form class="stack" @submit=${submit}>
      <div class="race-teams">
        <label for="race-teams">${t('raceTeams')}</label>
        <select id="race-teams" name="teams"><option value="">–</option>${TEAM_COUNTS.map((count) => html`<option>${count}</option>`)}</select>
      </div>
      <label class="race-check"><input type="checkbox" name="test" ?checked=${isDictated(game)} ?disabled=${isDictated(game)} /> ${t('raceTest')}</label>
      ${isDictated(game) ? html`<p class="note">${t('raceDictated')}</p>` : nothing}
      ${game.words.some((word) => spellsWord(word.image, word)) ? html`<p class="warning">${t('racePictureLeftOut')}</p>` : nothing}
      <div class="row"><button class="button primary">${t('raceOpen')}</button></div>
    </form>`;
  }

  #board(room: Room): TemplateResult {
    const { host } = room;
    const { state: race } = host;
    const leave = async (): Promise<void> => {
      await room.close();
      this.server = await findServer();
      this.#show(undefined);
    };
    // A step that waits for a lost server must not keep her in the room.
    const again = button(
      t('raceAgain'),
      singleClick(() => this.#attempt(leave)),
    );
    if (race.phase === 'ended') return html`${ending(race, this.game)}<div class="row">${again}</div>`;
    const remove = ({ id, name, results }: Racer): unknown =>
      // Her results go with her.
      (!results.length || confirm(t('raceRemove', { name }))) && this.#attempt(() => host.remove(id));
    const lock = async ({ target }: Event): Promise<void> => {
      const box = target as HTMLInputElement;
      await this.#attempt(() => host.lock(box.checked));
      if (this.problem) box.checked = host.state.locked;
    };
    const cancel = async (): Promise<void> => {
      await host.end();
      await leave();
    };
    const isLobby = race.phase === 'lobby';
    return html`<div class="race-stage ${race.phase}">
      ${invitation(room.joinPage, host.code)}
      <div class="stack">
        <div class="row race-controls">
          ${isLobby ? this.#start(room) : this.#pace(room, race)}
          <label class="race-check"><input type="checkbox" .checked=${race.locked} @change=${lock} /> ${t('raceLock')}</label>
          ${isLobby ? this.#stepButton(pupilText('pupilCancel'), cancel, false) : this.#stepButton(t('raceEnd'), () => host.end(), race.number === race.total)}
          ${!race.online || this.problem === 'raceGone' ? again : nothing}
        </div>
        <div class="stack" aria-live="polite">${race.players.filter(({ id }) => race.waiting.includes(id)).map((racer) => this.#request(room, racer))}</div>
        ${lanes(race, remove)}
      </div>
    </div>`;
  }

  #start({ host }: Room): TemplateResult {
    const count = host.state.players.length;
    const start = singleClick(() => this.#once(() => host.start()));
    return html`<h2 role="status">${resultsText('classesCount', { count })}</h2>
      <button class="button primary" ?disabled=${!count} @click=${start}>${pupilText('pupilStart')}</button>`;
  }

  /** Only a test has a word that everyone is at. */
  #pace(room: Room, { number, total, word, players }: HostState): TemplateResult | undefined {
    if (!number) return undefined;
    const answered = players.filter(({ results }) => results.length >= number).length;
    const dictation = word && html`<maker-dictation .word=${word} .locale=${this.game.wordsLang}></maker-dictation>`;
    return html`<h2><span dir="ltr">${number} / ${total}</span> <small>✎ ${resultsText('classesCount', { count: answered })}</small></h2>
      ${number < total ? this.#stepButton(t('raceNext'), () => room.host.nextWord()) : nothing}
      ${room.isDictated ? keyed(number, dictation) : nothing}`;
  }

  #request({ host }: Room, { id, name }: Racer): TemplateResult {
    const answer = (isAllowed: boolean): ((event: MouseEvent) => void) =>
      singleClick(() => this.#attempt(() => host.admit(id, isAllowed)));
    return html`<div class="row warning">${button(t('raceAdmit', { name }), answer(true))} ${button(pupilText('pupilCancel'), answer(false))}</div>`;
  }
}

customElements.define('maker-race', Race);
