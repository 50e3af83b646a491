import type { Look, Player, RaceErrorCode } from 'hangman-elements-server/client';
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { newGame, PAPERS } from '../../game.js';
import { paint } from '../../player/colours.js';
import { foot, heading } from '../../player/frame.js';
import { nameForm } from '../../player/name-form.js';
import { t as pupilText } from '../../player/text.js';
import { startLanguage } from '../../text.js';
import { View } from '../../view.js';
import { board } from './board.js';
import { Entry } from './entry.js';
import { marks } from './marks.js';
import { t } from './text.js';

const PROBLEMS = {
  'no-room': 'racerNoRoom',
  locked: 'racerLocked',
  'name-taken': 'racerNameTaken',
  'bad-token': 'racerBadToken',
  refused: 'racerRefused',
  full: 'racerFull',
  'too-large': 'racerInvalid',
  'no-clue': 'racerInvalid',
  'too-fast': 'racerTooFast',
  invalid: 'racerInvalid',
  unreachable: 'racerUnreachable',
} as const satisfies Record<RaceErrorCode, string>;

const CLOSINGS = { removed: 'racerRemoved', replaced: 'racerReplaced', expired: 'racerOver' } as const;

const PLAIN = newGame('en');

/** Names a screen, so that the focus moves only when another one shows. */
type Screen = readonly [name: string, content: TemplateResult];

/** A code may be typed in small or full-width letters, and in groups. */
const tidyCode = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/%20|[\s-]/g, '')
    .toUpperCase();

const notice = (text: string, more: unknown = nothing): TemplateResult =>
  html`<div class="panel choices notice"><h2 tabindex="-1">${text}</h2>${more}</div>`;

const button = (label: string, press: () => Promise<void>): TemplateResult =>
  html`<button type="button" class="button" @click=${press}>${label}</button>`;

/** The pupils' page of a race, from the code to her marks. */
export class RacePage extends View {
  readonly #entry: Entry;
  #look?: Look;
  #screen = '';
  #focusedScreen = '';

  constructor(server: string, code: string) {
    super();
    this.#entry = new Entry(server, tidyCode(code), () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.#entry.code) void this.#entry.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#entry.close();
  }

  protected override willUpdate(): void {
    const look = (this.#entry.player ?? this.#entry.room)?.look;
    if (this.#look || !look) return;
    this.#look = look;
    // The server passes these on unread.
    const accent = look.accent?.match(/^#[\da-f]{6}$/i)?.[0] ?? PLAIN.accent;
    paint(document.documentElement, { accent, paper: PAPERS.find((paper) => paper === look.paper) ?? PLAIN.paper });
    if (look.title) document.title = look.title;
    if (look.lang) void startLanguage(look.lang);
  }

  protected override render(): TemplateResult {
    const { player, problem } = this.#entry;
    const race = player?.state.race;
    const [screen, content] = player ? this.#playingScreen(player) : this.#joiningScreen();
    this.#screen = screen;
    const team = race?.team === undefined ? '' : ` · ${t('racerTeam', { number: race.team + 1 })}`;
    return html`<p class="offline" role="status">${race && !race.online && !race.closed ? t('racerOffline') : nothing}</p>
      <div class="stage" tabindex="-1">
        ${heading({ ...PLAIN, title: this.#look?.title ?? '' })}
        <div class="problem" role="alert">${problem ? this.#renderProblem(problem) : nothing}</div>
        ${keyed(screen, content)}
      </div>
      ${foot(race ? html`<span>${pupilText('pupilPlayingAs', { name: race.name })}${team}</span>` : nothing)}`;
  }

  protected override updated(): void {
    if (this.#screen !== this.#focusedScreen) void this.#focusScreen();
    this.#focusedScreen = this.#screen;
  }

  async #focusScreen(): Promise<void> {
    const game = this.querySelector<LitElement>('hangman-game');
    await game?.updateComplete;
    // Not the field, since a phone's keyboard would cover the class's names, nor a name, which a second Enter would pick.
    const selector = this.querySelector('.names button') ? '.stage' : 'form input, h2';
    (game ?? this.querySelector<HTMLElement>(selector))?.focus();
  }

  #renderProblem(problem: RaceErrorCode): TemplateResult {
    const entry = this.#entry;
    const mayAsk = entry.name && (problem === 'name-taken' || problem === 'locked');
    return html`<p>${t(PROBLEMS[problem])}</p>
      ${mayAsk ? button(t('racerAsk', { name: entry.name }), () => entry.askTeacher()) : nothing}`;
  }

  #joiningScreen(): Screen {
    const entry = this.#entry;
    const { room, waitsFor } = entry;
    const cancel = button(pupilText('pupilCancel'), () => entry.open());
    if (waitsFor === 'teacher') return ['asking', notice(t('racerAsking'), cancel)];
    if (!room) return waitsFor ? ['connecting', notice(t('racerConnecting'))] : ['code', this.#renderCodeForm()];
    return ['name', nameForm({ pupils: room.names, taken: '', isShared: false, onName: (name) => void entry.join(name) })];
  }

  #playingScreen(player: Player): Screen {
    const { race, round, results, number } = player.state;
    const rejoin = button(t(race.closed === 'replaced' ? 'racerPlayHere' : 'racerJoin'), () => this.#entry.open());
    const isOver = race.phase === 'ended';
    // Marks that are on show stay when the room expires.
    if (race.closed && !(isOver && race.closed === 'expired'))
      return [race.closed, notice(t(CLOSINGS[race.closed]), race.closed === 'expired' ? nothing : rejoin)];
    if (isOver && (race.test || !round?.answer)) return ['marks', marks(results)];
    if (race.answered) return ['answered', notice(t('racerAnswered'), html`<p>${t('racerWait')}</p>`)];
    if (!round && !number) return ['lobby', notice(t('racerJoined', { name: race.name }), html`<p>${t('racerWait')}</p>`)];
    return [race.test ? `word ${number}` : 'game', board(player)];
  }

  #renderCodeForm(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      const code = tidyCode(this.querySelector('input')?.value ?? '');
      if (!code) return;
      if (code === this.#entry.code) void this.#entry.open();
      else location.hash = code;
    };
    return html`<form class="panel" @submit=${submit}>
      <label for="code">${t('racerCode')}</label>
      <input id="code" .value=${this.#entry.code} dir="ltr" maxlength="20" autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go" />
      <button class="button primary">${t('racerJoin')}</button>
    </form>`;
  }
}

customElements.define('race-page', RacePage);
